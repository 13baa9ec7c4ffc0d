package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Status;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each mistake fails the checks that it should and no others, and the report says where to look. */
class PlayChecksTest extends Examining {

    @BeforeEach
    void playEveryGame() {
        judge(CheckId.ANY_GAME, CheckId.LONG_SESSION);
    }

    @Test
    void aCorrectSolutionPassesEverything() throws IOException {
        judgeAllButTheConvention();
        failures(CORRECT);

        assertEverythingPasses();
    }

    @Test
    void unusualButRightHabitsAreLeftAlone() throws IOException {
        failures(CORRECT
                .with("(\"[ERROR] \" + bad.getMessage())", "(\"\\033[31m[ERROR] \" + bad.getMessage() + \"\\033[0m\")")
                .with("System.out.println(question);", "askOnce(question);")
                .with("class InputView {", "class InputView {\nboolean asked;\nvoid askOnce(String question) {\n"
                        + "if (!asked || !question.contains(\"길이\")) { System.out.println(question); }\n"
                        + "asked = true;\n}")
                .with("line.matches(pattern)", "line.strip().matches(pattern + \"|03\")"));

        assertEverythingPasses();
    }

    @Test
    void numbersDrawnForARejectedLengthDoNotShiftTheBridge() throws IOException {
        failures(CORRECT.with("throw new Illegal", "Randoms.pickNumberInRange(0, 1);\nthrow new Illegal"));

        assertEverythingPasses();
    }

    @Test
    void swappedCellsAreReportedOnce() throws IOException {
        Solution solution = CORRECT.with("List.of(\"D\", \"U\")", "List.of(\"U\", \"D\")");

        assertThat(failures(solution)).containsExactly("bridge-maker", "course-tests");
        assertThat(report()).contains("makes [D, U, U]", "Not judged until bridge-maker passes",
                at(solution, "List<String> makeBridge"));
    }

    @Test
    void aTypoIsPlacedAtItsLiteralWhereverThatIs() throws IOException {
        Solution solution = CORRECT.with("\"다리의 길이를 입력해주세요.\"", "Application.LENGTH")
                .withMember("static final String LENGTH = \"다리의 길이를 입력하세요.\";");

        assertThat(failures(solution)).containsExactly("examples");
        assertThat(ids(Status.SKIPPED)).containsExactly("whitespace", "any-game");
        assertThat(findingOf(CheckId.EXAMPLES).isInWrongForm()).isTrue();
        assertThat(linesOf(CheckId.EXAMPLES)).containsExactly(solution.lineOf("String LENGTH"));
    }

    @Test
    void extraOutputIsPlacedWhereItIsPrintedAndIsNoLeftoverState() throws IOException {
        Solution solution = CORRECT.onMove("System.out.println(this);");

        assertThat(failures(solution)).containsExactly("examples", "logic-without-io");
        assertThat(passed(CheckId.SECOND_RUN)).isTrue();
        assertThat(linesOf(CheckId.EXAMPLES)).containsExactly(solution.lineOf("println(this)"));
    }

    @Test
    void theSameKindOfExtraLineIsShownForEachPrint() throws IOException {
        Solution solution = CORRECT.onMove("System.out.println(side);")
                .with("BridgeGame game = new", "System.out.println(size);\nBridgeGame game = new");

        assertThat(failures(solution)).containsExactly("examples", "logic-without-io");
        assertThat(linesOf(CheckId.EXAMPLES))
                .containsExactly(solution.lineOf("println(size)"), solution.lineOf("println(side)"));
    }

    @Test
    void missingOutputIsPlacedWhereTheProgramWasByThen() throws IOException {
        Solution solution = CORRECT.with("        printMap(game);\n", "");

        assertThat(failures(solution)).containsExactly("examples");
        assertThat(linesOf(CheckId.EXAMPLES)).containsExactly(solution.lineOf("게임 성공 여부"));
    }

    @Test
    void aQuestionOnStandardError() throws IOException {
        assertThat(failures(CORRECT.with("out.println(question)", "err.println(question)")))
                .containsExactly("examples");
        assertThat(report()).contains("A line of the game goes to System.err");
    }

    @Test
    void aWrongMapIsReportedOnce() throws IOException {
        assertThat(failures(CORRECT.with("true, \"O\"", "true, \"0\""))).containsExactly("examples", "course-tests");
    }

    @Test
    void aCountThatIsAlwaysWrongLeavesRetryUnjudged() throws IOException {
        assertThat(failures(CORRECT.with("attempts = 1", "attempts = 0"))).containsExactly("examples", "course-tests");
        assertThat(ids(Status.SKIPPED)).contains("retry");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "new Random().nextInt(2)             # must return Randoms.pickNumberInRange(0, 1) unchanged",
        "1 - Randoms.pickNumberInRange(0, 1) # must return Randoms.pickNumberInRange(0, 1) unchanged",
        "Randoms.pickNumberInRange(0, 5)     # Randoms.pickNumberInRange(0, 5)"})
    void aChangedGenerator(String draw, String message) throws IOException {
        Solution solution = CORRECT.with("Randoms.pickNumberInRange(0, 1)", draw);

        assertThat(failures(solution)).contains("provided-classes").isSubsetOf("provided-classes", "course-tests");
        assertThat(report()).contains(message);
    }

    @Test
    void otherRandomNumbersAreNamed() throws IOException {
        assertThat(failures(CORRECT.with("new BridgeRandomNumberGenerator()", "() -> 0")))
                .containsExactly("examples", "course-tests");
        assertThat(report()).contains("pickNumberInRange was never called");
    }

    @Test
    void aMissingBlankLineIsOnlyAdvice() throws IOException {
        assertThat(failures(CORRECT.with("시작합니다.\\n", "시작합니다."))).containsExactly("whitespace");
        assertThat(failed()).noneMatch(CheckId::isRequired);
        assertThat(report()).contains("whitespace  The empty lines differ");
    }

    @Test
    void aBridgeMadeAgain() throws IOException {
        String again = "attempts++;\nbridge = new BridgeGame(bridge.size()).bridge;";

        assertThat(failures(CORRECT.with("attempts++;", again))).containsExactly("examples", "retry");
        assertThat(report()).contains("makes the bridge again on retry");
    }

    @Test
    void aPositionKept() throws IOException {
        assertThat(failures(CORRECT.with("moves.clear();", "moves.remove(moves.size() - 1);")))
                .containsExactly("examples", "retry");
        assertThat(report()).contains("The position or the map is kept");
    }

    @Test
    void aCountThatStopsAtTwo() throws IOException {
        Solution solution = CORRECT.with("attempts++;", "attempts = 2;");

        assertThat(failures(solution)).containsExactly("retry");
        assertThat(report()).contains("- expected  총 시도한 횟수: 4", "+ printed   총 시도한 횟수: 2", at(solution, "총 시도한"));
    }

    @Test
    void aWinByPositionAlone() throws IOException {
        assertThat(failures(CORRECT.with("return moves.equals(bridge);", "return moves.size() == bridge.size();")))
                .containsExactly("last-step");
        assertThat(report()).contains("only if that cell holds");
    }

    @Test
    void aSkipNeverBlamesACheckThatPassed() throws IOException {
        failures(CORRECT.with("makeBridge(size)", "makeBridge(3)"));
        assertThat(passed(CheckId.EXAMPLES)).isTrue();
        assertThat(verboseReport()).contains("this plain game plays through: 4 D U U D")
                .doesNotContain("until examples");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "|20      # ''        # longest-bridge # typed 20",
        "1[0-9]|  # 1[0-8]|   # any-game       # A valid answer gets an error",
        "[3-9]|   # [2-9]|    # bad-length     # Prints no [ERROR] for \"2\"",
        "[UD]     # [UD]?     # bad-move       # typed 3 U \"\" D D",
        "[UD]     # [U|D]     # bad-move       # '> typed     |\n     - missing   [ERROR] ...'",
        "[UD]     # [UDQ]     # bad-move       # Prints no [ERROR] for \"Q\"",
        "[UD]     # [U D]     # bad-move       # Prints no [ERROR] for \" \"",
        "[RQ]     # [RQr]     # bad-retry      # Prints no [ERROR] for \"r\"",
        "] \" + bad  # ] \" + bad + bad           # exception-text # Shows Java's exception text",
        "\"[ERROR] \" + # \"Oops [ERROR] \" +     # bad-length     # does not start with [ERROR]",
        "NoSuchElementException end # ArithmeticException end # end-of-input # harmless to the course's tests"})
    void oneEditFailsOneCheck(String original, String replacement, String id, String shown) throws IOException {
        assertThat(failures(CORRECT.with(original, replacement))).containsExactly(id);
        assertThat(verboseReport()).contains(shown, Solution.FILE + ":");
    }

    @Test
    void staticStateFailsTheSecondRunAndNoOtherGame() throws IOException {
        assertThat(failures(CORRECT.with("int attempts", "static int attempts"))).containsExactly("second-run");
        assertThat(ids(Status.SKIPPED)).isEmpty();
        assertThat(verboseReport()).contains("A static field");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bad.getClass().getSimpleName()", "\"For input string: a\""})
    void javasOwnWords(String printed) throws IOException {
        assertThat(failures(CORRECT.with("bad.getMessage()", printed))).containsExactly("exception-text");
    }

    @Test
    void badLinesThatChangeTheResultLeaveTheLongSessionUnjudged() throws IOException {
        assertThat(failures(CORRECT.with("class InputView {", "class InputView {\nstatic int errors;")
                .with("throw new Illegal", "errors += pattern.equals(\"[UD]\") ? 1 : 0; throw new Illegal")
                .with("+ game.attempts", "+ (game.attempts + InputView.errors)")))
                .containsExactly("bad-move", "no-ternary");
        assertThat(ids(Status.SKIPPED)).contains("long-session");
    }

    @Test
    void anUncaughtExceptionGivesTheLearnersOwnLine() throws IOException {
        Solution solution = CORRECT.with("ask(input::readMoving)", "input.readMoving()");

        assertThat(failures(solution)).containsExactly("bad-move");
        assertThat(report()).contains("Crashes with java.lang.IllegalArgumentException",
                at(solution, "game.move(input"));
    }

    @Test
    void askingAgainOnlyOnce() throws IOException {
        assertThat(failures(CORRECT.with("bad.getMessage());", "bad.getMessage());\nreturn question.get();")
                .with("        while (true) {\n", "").with("            }\n        }\n    }\n\n    //", "}\n}\n//")))
                .containsExactly("bad-length", "bad-move", "bad-retry");
    }

    @Test
    void aResultAfterEveryFallIsNoMistakeInRetrying() throws IOException {
        assertThat(failures(CORRECT.with("output.printMap(game);",
                "output.printMap(game);\nif (game.fell()) { output.printResult(game); }")))
                .containsExactly("examples");
        assertThat(passed(CheckId.RETRY)).isTrue();
        assertThat(report()).contains("Remove it");
        assertThat(patchOf(CheckId.EXAMPLES)).contains("\n-if (game.fell())").doesNotContain("\n+if");
    }

    @Test
    void anEndlessLoopAtTheEndOfInput() throws IOException {
        assertThat(failures(CORRECT.with("IllegalArgumentException bad", "RuntimeException bad")))
                .containsExactly("end-of-input", "course-tests");
        assertThat(verboseReport()).contains("Loops forever when input ends", "Catch IllegalArgumentException only");
    }

    @Test
    void anEndlessLoopOfShortLinesIsExplainedBriefly() throws IOException {
        leaveOut(CheckId.COURSE_TESTS);
        assertThat(failures(
                CORRECT.with("output.printResult(game);", "while (game != null) { System.out.println(1); }")))
                .contains("examples");
        assertThat(findingOf(CheckId.EXAMPLES).remedy().replay().orElseThrow().evidence()).hasSizeLessThan(200);
        assertThat(report()).contains("Prints without end");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "new IllegalArgumentException();"})
    void aQuestionThatRaisesNothingFailsTheErrorType(String unthrown) throws IOException {
        Solution solution = CORRECT.with("if (!line.matches(pattern)) {",
                "while (pattern.equals(\"[UD]\") && !line.matches(pattern)) { " + unthrown
                        + " System.out.println(\"[ERROR] U or D\"); line = Console.readLine(); }\n"
                        + "if (!line.matches(pattern)) {");

        assertThat(failures(solution)).contains("error-type").isSubsetOf("error-type", "method-length");
        assertThat(linesOf(CheckId.ERROR_TYPE)).containsExactly(solution.lineOf("U or D"));
        assertThat(report()).contains("typed 3 U X D D");
    }

    @Test
    void anExceptionThatIsKeptInAConstantIsRaisedToo() throws IOException {
        failures(CORRECT.with("throw new IllegalArgumentException(\"잘못된 값입니다.\");", "throw Application.BAD;")
                .withMember("static final IllegalArgumentException BAD = new IllegalArgumentException(\"값\");"));

        assertEverythingPasses();
    }

    @Test
    void recursionToAskAgain() throws IOException {
        Solution solution = CORRECT.with("throw new IllegalArgumentException(\"잘못된 값입니다.\");",
                "System.out.println(new IllegalArgumentException(\"[ERROR]\").getMessage());\n"
                        + "return read(question, pattern);");

        assertThat(failures(solution)).containsExactly("long-session");
        assertThat(verboseReport())
                .contains("recursion", "on 10,000 bad lengths", at(solution, "return read(question"))
                .as("the line at which the stack ran out is chance").doesNotContain("> typed");
    }
}
