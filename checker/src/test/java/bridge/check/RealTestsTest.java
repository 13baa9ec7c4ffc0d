package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Status;
import bridge.text.Language;
import bridge.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests run on the real JUnit. */
class RealTestsTest extends Examining {

    private static final String TESTS = "src/test/java/bridge/";
    private static final String PLAYS = "class PlayTest extends camp.nextstep.edu.missionutils.test.NsTest {\n"
            + "protected void runMain() { Application.main(new String[0]); }\n"
            + "@org.junit.jupiter.api.Test void plays() {\n"
            + "camp.nextstep.edu.missionutils.test.Assertions.assertRandomNumberInRangeTest(\n"
            + "() -> run(\"3\", \"D\", \"R\", \"D\", \"R\", \"D\", \"Q\"), 1);\n"
            + "assertThat(output()).endsWith(\"3\"); } }";

    @Test
    void whatTheCoursesBuildAllowsPassesAndNothingIsWrittenIntoTheFolder() throws IOException {
        CORRECT.with("\"최종 게임 결과\"", "Application.heading()")
                .withMember("static String heading() { try { new java.io.File(\"src/litter\").mkdir();\n"
                        + "return java.nio.file.Files.readString(java.nio.file.Path.of(\"heading.txt\")); }\n"
                        + "catch (java.io.IOException unread) { return \"\"; } }")
                .onMove("java.util.logging.Logger.getGlobal().info(side);")
                .with("class BridgeMaker {", "class BridgeMaker {\nBridgeMaker(List<Integer> numbers) {\n"
                        + "this(numbers.iterator()::next); }")
                .saveIn(folder);
        Solution.write(folder.resolve("heading.txt"), "최종 게임 결과");
        Solution.write(folder.resolve("src/test/resources/a.txt"), "a");
        Files.write(folder.resolve("src/main/java/Note.java"), "// 메모\nclass Note { }".getBytes("MS949"));
        Files.copy(Path.of("src/main/resources/bridge/check/solution-test.txt"),
                folder.resolve(TESTS + "GameTest.java"),
                StandardCopyOption.REPLACE_EXISTING);
        judgeAllButTheConvention();
        test("AnyName", "assertThat(getClass().getResource(\"/a.txt\")).isNotNull();\n"
                + "assertThat(ClassLoader.getSystemResource(\"a.txt\")).isNotNull();\n"
                + "assertThat(new StringJoiner(\",\")).extracting(\"size\").isEqualTo(0);");

        failures(folder);

        assertEverythingPasses();
        assertThat(folder.resolve("src/litter")).doesNotExist();
    }

    @Test
    void aFailureNamesTheTestItsLineAndItsMessage() throws IOException {
        CORRECT.saveIn(folder);
        test("AnyName", "assertThat(new BridgeGame(3).attempts).isEqualTo(7);");
        test("NoInput", "assertThat(new InputView().readMoving()).isNotNull();");
        test("Idle", "assertThat(new BridgeGame(3).won());");

        assertThat(failures(folder)).containsExactly("unit-tests", "all-tests");
        assertThat(report()).contains("this scores zero", "AnyName.runs", "expected: 7", TESTS + "AnyName.java:5",
                "NoInput.runs", "No line found");
    }

    @Test
    void aTestThatDoesNotCompileScoresZeroAndALibraryInMainHidesNothing() throws IOException {
        CORRECT.withImport("org.assertj.core.util.Lists").saveIn(folder);
        test("Stale", "new BridgeGame(3).hasFallen();");

        assertThat(failures(folder)).containsExactly("no-libraries", "all-tests");
        assertThat(ids(Status.SKIPPED)).containsExactly("reliable-tests");
        assertThat(report()).contains("The tests do not compile, which scores zero", TESTS + "Stale.java:5");
    }

    @Test
    void aTestThatFailsOnlyByOrderIsAdvice() throws IOException {
        CORRECT.saveIn(folder);
        // Input that one test leaves unread reaches the next, as with the course's Console.
        String types = "System.setIn(new java.io.ByteArrayInputStream(\"%s\".getBytes()));\n"
                + "assertThat(new InputView().readMoving()).isEqualTo(\"%s\");";
        test("First", String.format(types, "U\\nU", "U"));
        test("Second", String.format(types, "D", "D"));

        assertThat(failures(folder)).containsExactly("reliable-tests");
        assertThat(report()).contains("This may score zero", "Second.runs");
    }

    @Test
    void aTestThatFailsOnlyByChanceIsAdvice() throws IOException {
        CORRECT.saveIn(folder);
        test("Lucky", "assertThat(new BridgeGame(3).bridge).containsExactly(\"U\", \"D\", \"U\");");

        assertThat(failures(folder)).containsExactly("reliable-tests");
    }

    @Test
    void oneLuckyPassAloneDoesNotMakeChanceLookLikeOrder() throws IOException {
        CORRECT.saveIn(folder);
        // The third round is the first one alone.
        test("Lucky", "assertThat(Integer.getInteger(\"bridge.seed\")).isEqualTo(2);");

        assertThat(failures(folder)).containsExactly("reliable-tests");
    }

    @Test
    void testsThatSpoilEachOtherInEveryOrderFail() throws IOException {
        CORRECT.withMember("static int runs;").saveIn(folder);
        test("First", "assertThat(Application.runs++).isZero();");
        test("Second", "assertThat(Application.runs++).isZero();");

        assertThat(failures(folder)).containsExactly("all-tests");
        assertThat(report()).contains("passes alone", "static state: Application.runs");
    }

    @Test
    void aTestThatFindsAFaultOfTheGameIsNoSecondMistake() throws IOException {
        CORRECT.with("attempts++;", "attempts = 2;").saveIn(folder);
        Solution.write(folder.resolve(TESTS + "PlayTest.java"),
                "package bridge; import static org.assertj.core.api.Assertions.*;\n" + PLAYS);

        assertThat(failures(folder)).containsExactly("retry");
        assertThat(report()).contains("this scores zero", "PlayTest.plays");
    }

    @ParameterizedTest
    @CsvSource({"System.exit(0);, Ends the JVM", "Runtime.getRuntime().halt(0);, Kills the JVM",
        "long[] all = new long[Integer.MAX_VALUE / 2];, Runs out of memory"})
    void aTestThatEndsItsRoundIsNamed(String statement, String result) throws IOException {
        CORRECT.saveIn(folder);
        test("Runaway", statement + "\nassertThat(1).isOne();");

        assertThat(failures(folder)).containsExactly("all-tests");
        assertThat(report()).contains("Runaway.runs", result);
    }

    @Test
    void assertionsAreOnAndTheLearnerIsToldThatTheirOwnTestsMislead() throws IOException {
        Solution solution = CORRECT.onMove("assert side == null;");
        judge(CheckId.ALL_TESTS);

        assertThat(failures(solution)).containsExactly("course-tests");
        assertThat(report()).contains("기능_테스트 fails", at(solution, "assert side"), "Your own tests pass");
    }

    @Test
    void neitherAnotherSignatureNorALimitOfOursIsTheCoursesZero() throws IOException {
        failures(CORRECT.with("makeBridge(int size)", "makeBridge(Integer size)")
                .with("game.attempts);", "game.attempts); System.out.print(\" \".repeat(70_000));"));

        assertThat(ids(Status.PASS)).contains("course-tests");
        assertThat(report()).contains("provided-classes").doesNotContain("zero");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "List.of(\"D\", \"U\") # List.of(\"U\", \"D\")          # 다리_생성_테스트",
        "args) {               # args) throws Exception {       # must not declare a checked exception"})
    void theCoursesTestsScoreZeroIfTheyFailOrDoNotCompile(String original, String edit, String shown)
            throws IOException {
        failures(CORRECT.with(original, edit));

        assertThat(findingOf(CheckId.COURSE_TESTS).scoresZero()).isTrue();
        assertThat(report()).contains(shown);
    }

    @Test
    void theCompilerFindsWhatTheShapeOfTheGivenClassesDoesNotShow() throws IOException {
        failures(CORRECT.with("class BridgeMaker {", "abstract class BridgeMaker {")
                .with("Generator()).make", "Generator()) { }.make"));

        assertThat(findingOf(CheckId.COURSE_TESTS).scoresZero()).isTrue();
        assertThat(report()).contains("ApplicationTest would not compile", "BridgeMaker is abstract");
    }

    @Test
    void oneLuckyRoundDoesNotPassTheCoursesTests() throws IOException {
        // Only the tests' JVM has assertions on, and only its first round has the seed 0.
        failures(CORRECT.with("Randoms.pickNumberInRange(0, 1)", "Application.draw()").withMember(
                "static int draws;\nstatic final boolean LUCKY = Application.class.desiredAssertionStatus()\n"
                        + "&& Integer.getInteger(\"bridge.seed\") == 0;\n"
                        + "static int draw() { if (LUCKY) { return ++draws % 2; } return 0; }"));
        assertThat(findingOf(CheckId.COURSE_TESTS).scoresZero()).isTrue();
    }

    @Test
    void aTestPastOurTimeLimitFailsButIsNotTheCoursesZero() throws IOException {
        CORRECT.saveIn(folder);
        test("Sleepy", "Thread.sleep(600_000);\nassertThat(1).isOne();");

        limit(Limits.DEFAULT.compiling, Duration.ofSeconds(3), Duration.ZERO);

        assertThat(failures(folder)).containsExactly("all-tests");
        assertThat(report()).contains("Sleepy.runs", "Was still running when", TESTS + "Sleepy.java:5")
                .doesNotContain("zero");
    }

    @Test
    void aTestThatKeepsReadingAfterTheEndOfInputIsStopped() throws IOException {
        CORRECT.saveIn(folder);
        test("Spins", "while (true) {\nassertThatThrownBy(() -> new InputView().readMoving()).isNotNull();\n}");

        assertThat(failures(folder)).containsExactly("all-tests");
        assertThat(report()).contains("Spins.runs", "Keeps reading after the end", TESTS + "Spins.java:4",
                "<- Spins.java:6");
    }

    @Test
    void aTestMayReadAfterTheEndUntilItsStackOrItsPatienceRunsOut() throws IOException {
        CORRECT.saveIn(folder);
        test("Patient", "assertThatThrownBy(this::ask).isInstanceOf(StackOverflowError.class);\n"
                + "for (int read = 0; read < 100_000; read++) {\n"
                + "catchThrowable(() -> new InputView().readMoving());\n}\n"
                + "} void ask() { try { new InputView().readMoving(); } catch (RuntimeException end) { ask(); }");

        assertThat(failures(folder)).isEmpty();
    }

    @Test
    void aRepairWhoseTestsOutlastTheTrialsIsNeitherOfferedNorBlamed() throws IOException {
        CORRECT.with("ask(input::readMoving)", "input.readMoving()").saveIn(folder);
        test("Slow", "Thread.sleep(4_000);\nassertThat(1).isOne();");
        limit(Limits.DEFAULT.compiling, Limits.DEFAULT.roundOfTests, Duration.ofSeconds(4));

        assertThat(failures(folder)).containsExactly("bad-move");
        assertThat(report()).contains("Catch the bad value's exception").doesNotContain("patch", "Slow");
    }

    @Test
    void everyRoundStartsAsGradlesDoes() throws IOException {
        CORRECT.saveIn(folder);
        test("Writes", "java.io.File temporary = new java.io.File(System.getProperty(\"java.io.tmpdir\"), \"a\");\n"
                + "assertThat(temporary.isAbsolute() && temporary.createNewFile()).isTrue();\n"
                + "assertThat(new java.io.File(\"build/a\").createNewFile()).isTrue();\n"
                + "assertThat(new java.io.File(\"docs/README.md\").delete()).isTrue();");
        assertThat(failures(folder)).isEmpty();

        test("Writes", "assertThat(new java.io.File(\"saved\").createNewFile()).isFalse();");
        assertThat(failures(folder)).containsExactly("all-tests");
    }

    @Test
    void mockitoIsTheCoursesVersion() throws IOException {
        CORRECT.saveIn(folder);
        test("Old", "java.io.PrintStream out = org.mockito.Mockito.mock(java.io.PrintStream.class);\n"
                + "org.mockito.Mockito.verifyZeroInteractions(out);\nout.printf(\"%s%s\", \"a\", \"b\");\n"
                + "org.mockito.Mockito.verify(out).printf(org.mockito.Mockito.anyString(),\n"
                + "org.mockito.Mockito.any());");
        assertThat(failures(folder)).isEmpty();

        test("Old", "Runnable none = org.mockito.Mockito.mock();");
        assertThat(failures(folder)).containsExactly("all-tests");
    }

    @Test
    void finalClassesCanStillBeMockedAfterTheJvmHasStartedAgain() throws IOException {
        CORRECT.with("game.attempts);", "game.attempts); System.exit(0);").saveIn(folder);
        test("Inline", "assertThat(org.mockito.Mockito.mock(StringJoiner.class).length()).isZero();");

        assertThat(failures(folder)).contains("course-tests");
        assertThat(findingOf(CheckId.ALL_TESTS).status()).isNotEqualTo(Status.FAIL);
        assertThat(passed(CheckId.ALL_TESTS)).isTrue();
    }

    @Test
    void testsThatShareTheTimeOfARoundAreNotJudgedWhenItRunsOut() throws IOException {
        CORRECT.saveIn(folder);
        expectsNoVerdict = true;
        for (int test = 0; test < 8; test++) {
            test("Slow" + test, "Thread.sleep(600);\nassertThat(1).isOne();");
        }
        limit(Limits.DEFAULT.compiling, Duration.ofSeconds(3), Duration.ZERO);

        assertThat(failures(folder)).isEmpty();
        assertThat(report()).startsWith("No verdict").contains("longer than the checker's 3 seconds");
    }

    @Test
    void aFailureLeadsWithWhatWasNotFoundAndKeepsTheRestForTheWholeEvidence() throws IOException {
        CORRECT.saveIn(folder);
        test("Message", "assertThatThrownBy(() -> Integer.parseInt(\"a\")).hasMessageContaining(\"[ERROR]\");");
        test("LineEnd", "assertThat(\"[ O ]\\n[   ]\").isEqualTo(\"[ O ]\\r\\n[   ]\");");
        test("Tall", "assertThat(\"a\\n\".repeat(20) + \"middle\" + \"\\nb\".repeat(20)).contains(\"a\", \"cc\");");
        failures(folder);
        assertThat(report())
                .contains("\"For input string: \"a\"\"", "\"[ERROR]\"", "\"[ O ]\\r\\n", "Not found: [\"cc\"]")
                .doesNotContain("org.junit", "java.base", "bridge.check", "\\t", "middle");
        assertThat(Text.join("", Detail.linesOf(findingOf(CheckId.ALL_TESTS).evidence())).in(Language.ENGLISH))
                .contains("middle");
    }

    @Test
    void eachOfTheCoursesTestsStandsUnderTheMistakeThatFailsIt() throws IOException {
        failures(CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with("attempts = 1", "attempts = 0"));
        assertThat(findingOf(CheckId.COURSE_TESTS).message().in(Language.ENGLISH)).contains("예외_테스트, 기능_테스트");
        assertThat(report()).containsSubsequence("FAIL   examples", "ApplicationTest.기능_테스트 fails",
                "FAIL   bad-length", "ApplicationTest.예외_테스트 fails").doesNotContain("FAIL   course-tests");
    }
}
