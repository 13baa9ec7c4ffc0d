package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.result.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each mistake fails the checks that it should and no others, and the report says where to look. */
class PlayChecksTest extends Examining {

    @Test
    void aCorrectSolutionPassesEverything() throws IOException {
        failures(CORRECT);
        assertThat(ids(Result.PASS)).hasSize(26);
    }

    @Test
    void unusualButRightHabitsAreLeftAlone() throws IOException {
        failures(CORRECT
                .with("System.out.println(\"[ERROR] \" +", "System.err.println(\"[ERROR] \" +")
                .with("String line = Console.readLine();", "String line = Console.readLine();\nConsole.close();")
                .with("return Integer.parseInt(", "Randoms.pickNumberInRange(0, 1);\nreturn Integer.parseInt("));
        assertThat(ids(Result.PASS)).hasSize(26);
    }

    @Test
    void numbersDrawnForARejectedLengthDoNotShiftTheBridge() throws IOException {
        assertThat(failures(CORRECT.with("throw new Illegal", "Randoms.pickNumberInRange(0, 1);\nthrow new Illegal")))
                .isEmpty();
    }

    @Test
    void swappedCellsAreReportedOnce() throws IOException {
        assertThat(failures(CORRECT.with("List.of(\"D\", \"U\")", "List.of(\"U\", \"D\")")))
                .containsExactly("bridge-maker");
        assertThat(report()).contains("makes [D, U, U]", "Not judged until bridge-maker passes");
    }

    @Test
    void aTypoFailsTheExamplesAlone() throws IOException {
        assertThat(failures(CORRECT.with("최종 게임 결과", "최종  게임 결과\\t!"))).containsExactly("examples");
        assertThat(ids(Result.SKIPPED)).containsExactly("whitespace");
        assertThat(report()).contains("bridge:   U D D", "typed:    3 U U Q", "after line 4, \"Q\"",
                "expected: 최종·게임·결과\n", "actual:   최종··게임·결과\\t!\n");
    }

    @Test
    void aWrongMapFailsTheExamplesAlone() throws IOException {
        assertThat(failures(CORRECT.with("true, \"O\"", "true, \"0\""))).containsExactly("examples");
    }

    @Test
    void aCountThatIsAlwaysWrongLeavesRetryUnjudged() throws IOException {
        assertThat(failures(CORRECT.with("attempts = 1", "attempts = 0"))).containsExactly("examples");
        assertThat(ids(Result.SKIPPED)).contains("retry");
        assertThat(report()).contains("The count is 1 for the first attempt");
    }

    @Test
    void otherRandomNumbersAreNamed() throws IOException {
        assertThat(failures(CORRECT.with("Randoms.pickNumberInRange(0, 1)", "new Random().nextInt(2)")))
                .containsExactly("examples");
        assertThat(report()).contains("Randoms was never asked");
    }

    @Test
    void aMissingBlankLineIsOnlyAdvice() throws IOException {
        assertThat(failures(CORRECT.with("시작합니다.\\n", "시작합니다."))).containsExactly("whitespace");
        assertThat(findings.meetTheAssignment()).isTrue();
    }

    @Test
    void aBridgeMadeAgain() throws IOException {
        String again = "attempts++;\nbridge = new BridgeGame(bridge.size()).bridge;";
        assertThat(failures(CORRECT.with("attempts++;", again))).containsExactly("examples", "retry");
        assertThat(report()).contains("The bridge is made again on retry");
    }

    @Test
    void aPositionKept() throws IOException {
        assertThat(failures(CORRECT.with("moves.clear();", "moves.remove(moves.size() - 1);")))
                .containsExactly("examples", "retry");
        assertThat(report()).contains("The position or the map is kept");
    }

    @Test
    void aCountThatStopsAtTwo() throws IOException {
        assertThat(failures(CORRECT.with("attempts++;", "attempts = 2;"))).containsExactly("retry");
        assertThat(report()).contains("expected: 총·시도한·횟수:·4", "actual:   총·시도한·횟수:·2");
    }

    @Test
    void aWinByPositionAlone() throws IOException {
        assertThat(failures(CORRECT.with("return moves.equals(bridge);", "return moves.size() == bridge.size();")))
                .containsExactly("last-step");
        assertThat(report()).contains("only if that cell holds");
    }

    @Test
    void aSkipNeverBlamesACheckThatPassed() throws IOException {
        assertThat(failures(CORRECT.with("makeBridge(size)", "makeBridge(3)"))).doesNotContain("examples");
        assertThat(report()).contains("this plain game plays through: 4 D U U D").doesNotContain("until examples");
    }

    @Test
    void aLimitOfNineteen() throws IOException {
        assertThat(failures(CORRECT.with("|20", ""))).containsExactly("longest-bridge");
    }

    @Test
    void anAcceptedBadLength() throws IOException {
        assertThat(failures(CORRECT.with("[3-9]|", "[2-9]|"))).containsExactly("bad-length");
        assertThat(report()).contains("Prints no [ERROR] for \"2\"");
    }

    @Test
    void anAcceptedEmptyMove() throws IOException {
        assertThat(failures(CORRECT.with("[UD]", "[UD]?"))).containsExactly("bad-move");
        assertThat(report()).contains("typed:    3 U \"\" D D");
    }

    @Test
    void badLinesThatChangeTheResultLeaveTheLongSessionUnjudged() throws IOException {
        assertThat(failures(CORRECT.with("class InputView {", "class InputView {\nstatic int errors;")
                .with("throw new Illegal", "errors += pattern.equals(\"[UD]\") ? 1 : 0; throw new Illegal")
                .with("+ game.attempts", "+ (game.attempts + InputView.errors)")))
                .containsExactly("bad-move", "no-ternary");
        assertThat(ids(Result.SKIPPED)).contains("long-session");
    }

    @Test
    void anAcceptedLowerCaseRetry() throws IOException {
        assertThat(failures(CORRECT.with("[RQ]", "[RQr]"))).containsExactly("bad-retry");
    }

    @Test
    void anUncaughtExceptionGivesTheLearnersOwnLine() throws IOException {
        Solution solution = CORRECT.with("ask(input::readMoving)", "input.readMoving()");
        assertThat(failures(solution)).containsExactly("bad-move");
        assertThat(report()).contains("Crashes with java.lang.IllegalArgumentException", at(solution, "throw new"));
    }

    @Test
    void askingAgainOnlyOnce() throws IOException {
        assertThat(failures(CORRECT.with("bad.getMessage());", "bad.getMessage());\nreturn question.get();")
                .with("        while (true) {\n", "").with("            }\n        }\n    }\n\n    //", "}\n}\n//")))
                .containsExactly("bad-length", "bad-move", "bad-retry");
    }

    @Test
    void theQuestionNeedNotBePrintedAgain() throws IOException {
        assertThat(failures(CORRECT.with("System.out.println(question);", "askOnce(question);")
                .with("class InputView {", "class InputView {\nboolean asked;\nvoid askOnce(String question) {\n"
                        + "if (!asked || !question.contains(\"길이\")) { System.out.println(question); }\n"
                        + "asked = true;\n}"))).isEmpty();
    }

    @Test
    void aResultAfterEveryFallIsNoMistakeInRetrying() throws IOException {
        assertThat(failures(CORRECT.with("game.retry();", "output.printResult(game);\ngame.retry();")))
                .containsExactly("examples");
    }

    @Test
    void outputThatDiffersOnEveryRunIsNoLeftoverState() throws IOException {
        assertThat(failures(CORRECT.onMove("System.out.println(this);"))).containsExactly("examples");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bad", "bad.getClass().getSimpleName()", "\"For input string: a\""})
    void javasOwnWords(String printed) throws IOException {
        assertThat(failures(CORRECT.with("bad.getMessage()", printed))).containsExactly("exception-text");
    }

    @Test
    void aCrashAtTheEndOfInput() throws IOException {
        assertThat(failures(CORRECT.with("NoSuchElementException end", "ArithmeticException end")))
                .containsExactly("end-of-input");
    }

    @Test
    void anEndlessLoopAtTheEndOfInput() throws IOException {
        assertThat(failures(CORRECT.with("IllegalArgumentException bad", "Throwable bad")))
                .containsExactly("end-of-input");
    }

    @Test
    void recursionToAskAgain() throws IOException {
        Solution solution = CORRECT.with("throw new IllegalArgumentException(\"잘못된 값입니다.\");",
                "System.out.println(\"[ERROR]\");\nreturn read(question, pattern);");
        assertThat(failures(solution)).containsExactly("long-session");
        assertThat(report()).contains("recursion", at(solution, "return read(question"));
    }

    @Test
    void aStaticCount() throws IOException {
        assertThat(failures(CORRECT.with("int attempts", "static int attempts"))).containsExactly("second-run");
        assertThat(report()).contains("A static field");
    }
}
