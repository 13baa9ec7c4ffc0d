package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes from the first evening on: each gets its verdict, its line and a next step. */
class StumblesTest extends Examining {
    private static final String TEST = "src/test/java/bridge/A.java";
    private static final String IMPORTS = "package bridge; import org.junit.jupiter.api.*; import java.util.*;"
            + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;\n";

    // Gradle 7.4.2 writes a report whose name has 255 bytes, and fails at 256.
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"ab # @Nested # @Test # false", "abc # @Nested # @Test # true",
        "abc # @Nested @Disabled # @Test # true", "abc # @Deprecated # @Test # false", "abc # @Nested # '' # false"})
    void aLongTestClassNameScoresZero(String end, String onClass, String onMethod, boolean isZero) throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve(TEST), IMPORTS + "class A { " + onClass + "\nclass "
                + "가".repeat(47) + end + " { " + onMethod + " void a() { Assertions.assertTrue(true); } } }");

        failures(folder);

        assertThat(failed().stream().map(this::findingOf).anyMatch(Finding::scoresZero)).isEqualTo(isZero);
        assertThat(linesOf(CheckId.ALL_TESTS)).isEqualTo(isZero ? List.of(3L) : List.of());
        assertThat(report().contains("@DisplayName")).isEqualTo(isZero);
    }

    @ParameterizedTest
    @CsvSource({"settings.gradle, SUBMISSION", "build.gradle, BUILD_FILE"})
    void conflictMarkersScoreZeroOutsideAComment(String script, CheckId check) throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve(script), "/*\n=======\n*/\n<<<<<<< HEAD\r\na = 1\n");

        failures(folder);

        assertThat(findingOf(check).scoresZero()).isTrue();
        assertThat(linesOf(check)).containsExactly(4L);
    }

    @Test
    void aPauseForEffectPassesUnlessItOutlastsTheCoursesTest() throws IOException {
        String pause = "try { Thread.sleep(%d); } catch (InterruptedException stopped) { }";
        failures(CORRECT.onMove(String.format(pause, 300)));
        assertEverythingPasses();

        assertThat(failures(CORRECT.with("args) {", "args) {\n" + String.format(pause, 1200))))
                .containsExactly("course-tests");
        assertThat(report()).contains("Sleeps past its time limit");
    }

    @Test
    void withOnlyTheLengthWrittenThatQuestionIsJudged() throws IOException {
        Solution started = CORRECT.with("BridgeGame game = new BridgeGame(size);",
                "if (size > 0) { return; }\nBridgeGame game = new BridgeGame(size);");

        failures(started);
        assertThat(ids(Status.PASS)).contains("bad-length");
        assertThat(ids(Status.SKIPPED)).contains("bad-move", "bad-retry");
        assertThat(failures(started.with("[3-9]|", "[2-9]|"))).contains("bad-length");
    }

    @Test
    void aQuestionThatRefusesEverythingDoesNotPass() throws IOException {
        failures(CORRECT.with("[UD]", "[ud]"));

        assertThat(ids(Status.SKIPPED)).contains("bad-move");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "try (var out = new java.io.PrintWriter(System.out)) {~out.println(question);~} # PrintWriter # gets closed",
        "System.out.println(question); System.out.close(); # close() # gets closed",
        "Application.OUT.println(question); # OUT = System.out # A field keeps the System.out"})
    void lostOutputIsOneBlockWithItsCause(String print, String line, String hint) throws IOException {
        Solution solution = CORRECT.with("System.out.println(question);", print.replace('~', '\n'))
                .withMember("static final java.io.PrintStream OUT = System.out;");
        if (line.startsWith("OUT")) {
            solution = solution.with("System.out.println(", "Application.OUT.println(");
        }

        assertThat(failures(solution)).contains("course-tests");
        assertThat(report()).containsOnlyOnce("FAIL ").contains("cause     " + at(solution, line), hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "@ParameterizedTest @MethodSource(\"b\") void a(int c) { }~List<Integer> b() { return List.of(1); } # be"
                + " static",
        "~@Test @Timeout(1) void a() throws Exception { Thread.sleep(5000); } # its own @Timeout",
        "@RepeatedTest(2) void a() {~org.mockito.Mockito.mockStatic(Application.class); } # is never closed"})
    void aFailingTestHasItsLineAndItsHint(String members, String hint) throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve(TEST), IMPORTS + "class A { " + members.replace('~', '\n') + "}");

        assertThat(failures(folder)).contains("all-tests");
        assertThat(report()).contains("A.java:3", hint);
    }

    @Test
    void aTestClassUnderMainIsToldToMoveThoughItCompiles() throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve("src/main/java/bridge/A.java"),
                IMPORTS + "class A {\n@Test void a() { } }");

        assertThat(failures(folder)).containsExactly("no-libraries");
        assertThat(hintsOf(CheckId.NO_LIBRARIES)).singleElement().asString().contains("Move it to src/test/java");
    }

    @Test
    void aBraceTooManyIsNamedAtItsLine() throws IOException {
        Solution solution = CORRECT.with("        game.retry();\n", "        game.retry();\n        } // extra\n");

        failures(solution);

        assertThat(linesOf(CheckId.COMPILES)).hasSize(2).startsWith(solution.lineOf("} // extra"));
        assertThat(hintsOf(CheckId.COMPILES)).singleElement().asString().contains("one closing brace too many");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"boolean a(int b) { return b.equals(1); } # A primitive",
        "void a() { List.of(1).forEach(input::readMoving); } # A method reference does not fit",
        "Runnable a = input::absent; # A method reference does not fit"})
    void aCompileErrorHasItsHint(String member, String hint) throws IOException {
        failures(CORRECT.withMember(member));

        assertThat(hintsOf(CheckId.COMPILES)).singleElement().asString().startsWith(hint);
    }

    @Test
    void nothingOfTheGivenTestIsToBeDeleted() throws IOException {
        CORRECT.saveIn(folder);
        test("ApplicationTest", "new BridgeGame(3).absent();");

        failures(folder);

        assertThat(report()).contains("Keep the template's three tests").doesNotContainIgnoringCase("delete");
    }

    @Test
    void anUnreliableTestNamesTheFieldThatCarriesOver() throws IOException {
        Solution solution = CORRECT.withMember("static int runs;");
        solution.saveIn(folder);
        test("First", "assertThat(Application.runs).isZero();");
        test("Second", "assertThat(Application.runs++).isNotNegative();");

        assertThat(failures(folder)).containsExactly("reliable-tests");
        assertThat(report()).contains("static state: Application.runs", at(solution, "static int runs"));
    }

    @Test
    void everyEmptyLineThatIsMissingIsShown() throws IOException {
        Solution solution = CORRECT.with("시작합니다.\\n", "시작합니다.").with("        System.out.println();\n", "");

        assertThat(failures(solution)).containsExactly("whitespace");
        assertThat(report().split("- missing").length - 1).isGreaterThanOrEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"List.of(\"D\", \"U\") # List.of(\"U\", \"D\")",
        "Randoms.pickNumberInRange(0, 1) # 1 - Randoms.pickNumberInRange(0, 1)",
        "output.printResult(game); # if (game.moves.size() > 2 && game.fell()) { game.retry(); }"
                + " output.printResult(game);"})
    void oneMistakeIsOneBlock(String original, String edit) throws IOException {
        assertThat(failures(CORRECT.with(original, edit))).hasSize(2);
        assertThat(report()).containsOnlyOnce("FAIL ");
    }

    @Test
    void aRulesHintSaysWhatWasSeen() throws IOException {
        failures(CORRECT.with("IllegalArgumentException bad", "Exception bad").with("printMap", "drawMap")
                .withMember("void a() { try { Thread.sleep(1); } catch (Exception b) { } }"));

        assertThat(hintsOf(CheckId.NO_BROAD_CATCH)).satisfiesExactly(
                hint -> assertThat(hint).endsWith("catch IllegalArgumentException."),
                hint -> assertThat(hint).endsWith("catch IllegalArgumentException | InterruptedException."),
                hint -> assertThat(hint).contains("need a validation"));
        assertThat(hintsOf(CheckId.PROVIDED_CLASSES)).singleElement().asString().contains("printMap(), printResult()");
    }

    @Test
    void theConventionWarnsWhereBracesDoNotFitAndSaysWhereItsStyleIs() throws IOException {
        judge(CheckId.CONVENTION);
        failures(CORRECT.withMember("void full(int a) {" + "\n".repeat(9) + "if (a > 0) return;\n}")
                .withMember("void roomy(int a) {\nif (a > 0) return;\n}"));

        assertThat(String.join("", hintsOf(CheckId.CONVENTION))).contains("push full() past 10 lines",
                "styleguide/java/intellij-java-wooteco-style.xml", "woowacourse/woowacourse-docs");
    }

    @Test
    void aGarbledErrorMessageIsNamedWithItsLine() throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve("src/main/java/A.java"), "");
        Files.write(folder.resolve("src/main/java/A.java"), "// 메모\nclass A { String a = \"오류\"; }".getBytes("MS949"));

        assertThat(failures(folder)).containsExactly("source-encoding");
        assertThat(linesOf(CheckId.SOURCE_ENCODING)).containsExactly(2L);
    }
}
