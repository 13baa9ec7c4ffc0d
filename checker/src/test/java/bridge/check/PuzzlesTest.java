package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import java.io.IOException;
import java.nio.file.Files;
import java.text.Normalizer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A hint speaks of what the run saw, and a game is judged as a player would meet it. */
class PuzzlesTest extends Examining {
    private static final String ASK = "System.out.println(question);\n        String line = Console.readLine();";

    @BeforeEach
    void playOnlyTheGames() {
        leaveOut(CheckId.COURSE_TESTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"다리의", "이동할", "게임을"})
    void aQuestionAfterItsAnswerFailsTheExamplesAtTheRead(String late) throws IOException {
        Solution solution = CORRECT.with(ASK, "boolean late = question.startsWith(\"" + late + "\");\n"
                + "if (!late) { System.out.println(question); }\nString line = Console.readLine();\n"
                + "if (late) { System.out.println(question); }");

        assertThat(failures(solution)).contains("examples");
        assertThat(linesOf(CheckId.EXAMPLES)).startsWith(solution.lineOf("Console.readLine()"));
        assertThat(hintsOf(CheckId.EXAMPLES)).singleElement().asString().contains("not yet on the screen");
        assertThat(findingOf(CheckId.EXAMPLES).isInWrongForm()).isFalse();
    }

    @Test
    void theTestForALateQuestionFailsUntilItIsMended() throws IOException {
        Solution late = CORRECT.with(ASK, "String line = Console.readLine();\nSystem.out.println(question);");
        failures(late);
        Solution.write(folder.resolve("src/test/java/bridge/ExamplesReplayTest.java"),
                findingOf(CheckId.EXAMPLES).remedy().replay().orElseThrow().test());

        failures(late);
        assertThat(findingOf(CheckId.ALL_TESTS).scoresZero()).isTrue();
        assertThat(failures(CORRECT)).isEmpty();
        assertThat(passed(CheckId.ALL_TESTS)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "Integer.getInteger(\"tries\", 1) # System.setProperty(\"tries\", \"5\");",
        "List.of(5, 1).get(Math.abs(Integer.signum(Locale.getDefault().getLanguage().compareTo(\"tr\"))))"
                + "# Locale.setDefault(new Locale(\"tr\"));",
        "1 + (int) new java.io.File(\"left\").length() # try (var out = new java.io.FileWriter(\"left\"))"
                + " { out.write(1); } catch (java.io.IOException no) { return; }"})
    void whatOneGameLeavesInTheJvmOrItsFolderReachesNoOther(String first, String onRetry) throws IOException {
        assertThat(failures(CORRECT.with("attempts = 1", "attempts = " + first)
                .with("attempts++;", "attempts++;\n" + onRetry))).as(report()).containsExactly("second-run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "EXAMPLES     # moves.clear(); # Collections.unmodifiableList(moves).clear(); # cannot be changed",
        "EXAMPLES     # moves.clear(); # new HashMap<String, List<String>>().get(\"U\").clear(); # is null",
        "EXAMPLES     # moves.clear(); # if (fell()) { throw new IllegalStateException(); } # Your own code throws",
        "EXAMPLES     # moves.clear(); # moves.clear(); attempts /= moves.size(); # throws ArithmeticException",
        "BRIDGE_MAKER # class BridgeMaker { # class BridgeMaker { static int n = \"\".charAt(1); # fails to start",
        "EXAMPLES     # String line = Console.readLine(); # Console.readLine(); String line = Console.readLine();"
                + " # reads two lines",
        "EXAMPLES     # if (ask(input::readGameCommand) # input.readGameCommand(); if (ask(input::readGameCommand)"
                + " # reads two lines",
        "BAD_MOVE     # line = Console.readLine(); # line = Console.readLine().toUpperCase(); # changed by"
                + " toUpperCase"})
    void theFirstHintNamesWhatTheRunShowsAtItsLine(CheckId check, String right, String wrong, String hint)
            throws IOException {
        Solution solution = CORRECT.with(right, wrong);

        failures(solution);

        assertThat(hintsOf(check).get(0)).as(report()).contains(hint);
        assertThat(findingOf(check).remedy().patch()).isEmpty();
        assertThat(report()).contains("Application.java:" + solution.lineOf(wrong)).doesNotContain("the position, the");
    }

    @Test
    void aMissingQuestionIsNotTakenForASecondRead() throws IOException {
        failures(CORRECT.with("System.out.println(question);", "if (question.startsWith(\"다리\")) {\n"
                + "System.out.println(question); }"));

        assertThat(report()).contains("Print the question before each read").doesNotContain("two lines");
    }

    @Test
    void hangulInSeparateLettersIsNamedAndMended() throws IOException {
        failures(CORRECT.with("최종 게임 결과", Normalizer.normalize("최종 게임 결과", Normalizer.Form.NFD)));

        assertThat(hintsOf(CheckId.EXAMPLES)).singleElement().asString().contains("Unicode NFD");
        assertThat(failuresAfterThePatchOf(CheckId.EXAMPLES)).isEmpty();
    }

    @Test
    void aLoopThatIsThereIsNotAskedFor() throws IOException {
        tryNoRepairs();
        failures(CORRECT.with("return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));",
                "String line = read(\"다리의 길이를 입력해주세요.\", \".*\");\nif (line.matches(\"[3-9]|1[0-9]|20\")) {\n"
                        + "return Integer.parseInt(line); }\nSystem.out.println(\"[ERROR] 길이\");\nreturn 0;"));

        assertThat(hintsOf(CheckId.BAD_LENGTH)).singleElement().asString().contains("a stand-in such as 0")
                .doesNotContain("loop");
    }

    @Test
    void aValidationThatRefusesInSilenceIsNotToldToRefuse() throws IOException {
        tryNoRepairs();
        failures(CORRECT.with("System.out.println(\"[ERROR] \" + bad.getMessage());", "continue;"));

        assertThat(hintsOf(CheckId.BAD_MOVE)).singleElement().asString().contains("reads again, but prints no line");
    }

    @Test
    void aCatchIsNotSaidToMissWhatItCatches() throws IOException {
        failures(CORRECT.with("return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));",
                "try { return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20|a\")); }\n"
                        + "catch (NumberFormatException no) { System.out.println(\"[ERROR] 숫자\"); }\nreturn 0;"));

        assertThat(report()).contains("FAIL   bad-length").doesNotContain("A catch takes only");
    }

    @Test
    void eachQuestionOfOnePatchGetsItsOwnHints() throws IOException {
        failures(CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with("ask(input::readMoving)", "input.readMoving()")
                .with("return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));",
                        "int size = Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \".*\"));\n"
                                + "if (size < 3 || size > 20) { throw new IllegalArgumentException(\"범위\"); }\n"
                                + "return size;"));

        assertThat(patchOf(CheckId.BAD_MOVE)).isEqualTo(patchOf(CheckId.BAD_LENGTH));
        assertThat(hintsOf(CheckId.BAD_LENGTH)).anyMatch(hint -> hint.startsWith("Turning text"));
        assertThat(hintsOf(CheckId.BAD_MOVE)).singleElement().asString().contains("Give the read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"@Test @CsvSource(\"U\") void runs(String a) # in place of @Test",
        "@ParameterizedTest @CsvSource(\"U\") void runs(String a, String b) # fewer values",
        "@ParameterizedTest @CsvSource(\"U\") void runs(int a) # its message says why",
        "@ParameterizedTest void runs(String a) # its message says why"})
    void aTestThatJunitCannotStartIsToldWhy(String header, String hint) throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve("src/test/java/bridge/A.java"), "package bridge;\n"
                + "import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;\n"
                + "import org.junit.jupiter.params.provider.*; class A {\n" + header + " { Assertions.fail(); } }");

        failures(folder);

        assertThat(hintsOf(CheckId.ALL_TESTS)).singleElement().asString().contains("could not start", hint);
    }

    @Test
    void testsThatGradleDoesNotReadAreFound() throws IOException {
        Files.move(CORRECT.saveIn(folder).resolve("src/test"), folder.resolve("src/tests"));

        assertThat(failures(folder)).containsExactly("unit-tests");
        assertThat(report()).contains("src/tests/java/bridge/GameTest.java", "Gradle does not read");
    }
}
