package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Status;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code --fix} makes of a solution: the whole source, which then passes. */
class MendingTest extends Examining {
    private static final Solution STATES_THE_RULES = CORRECT.with("잘못된 값입니다.", "3~20, U/D, R/Q만 됩니다.");
    private static final String READ_LENGTH =
            "return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));";
    private static final String REFUSE = "throw new IllegalArgumentException(\"잘못된 값입니다.\");";
    private static final String HELPER = CORRECT.text().replaceFirst("(?s).*(\n\n    <T> T ask.*?\n    }).*", "$1");
    private static final Solution ASKS_ONCE = CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
            .with("ask(input::readMoving)", "input.readMoving()")
            .with("ask(input::readGameCommand)", "input.readGameCommand()");

    @BeforeEach
    void playOnlyTheGames() {
        leaveOut(CheckId.COURSE_TESTS);
    }

    @Test
    void questionsUseTheHelperThatTheLearnerHas() throws IOException {
        judgeAllButTheConvention();
        assertMended(ASKS_ONCE, CORRECT);
    }

    @Test
    void threeQuestionsShareOneNewHelperWhichUsesTheLearnersPrinter() throws IOException {
        String printer = "class OutputView {\n    void printError(String text) {\n"
                + "        System.out.println(\"[ERROR] \" + text);\n    }\n";
        Solution unhelped = ASKS_ONCE.with(HELPER, "").with("class OutputView {", printer);

        assertMended(unhelped, CORRECT.with("class OutputView {", printer).with("ask(", "askUntilValid(")
                .with("<T> T", "private <T> T").with("Exception bad", "Exception e")
                .with("System.out.println(\"[ERROR] \" + bad.getMessage())", "output.printError(e.getMessage())"));
    }

    @Test
    void theLoopLeavesTheWelcomeOut() throws IOException {
        String welcome = "        System.out.println(\"다리 건너기 게임을 시작합니다.\\n\");\n";
        Solution solution = ASKS_ONCE.with(welcome, "").with("    int readBridgeSize() {\n",
                "    int readBridgeSize() {\n" + welcome);

        assertThat(mended(solution)).containsSubsequence("int readBridgeSize() {\n" + welcome, "ask(");
        assertThat(ids(Status.FAIL)).as(report()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"size < 2 || size > 20", "size < 3 || size > 21", "size < 3 && size > 20",
        "size < 3 || size >= 20"})
    void aWrongRangeIsMendedWhereItStands(String condition) throws IOException {
        assertMended(withRange(condition), withRange("size < 3 || size > 20"));
    }

    @Test
    void twoDifferentMistakesTakeTwoRounds() throws IOException {
        assertMended(STATES_THE_RULES.with("[3-9]|", "[2-9]|").with("[RQ]", "[RQr]"), STATES_THE_RULES);
    }

    @Test
    void aLineThatTheOtherExampleLacksIsNotRemoved() throws IOException {
        Solution solution = CORRECT.with("System.out.println(\"게임 성공 여부: \" + Map.of(true, \"성공\", false, \"실패\")"
                + ".get(game.won()));", "if (game.won()) { System.out.println(\"게임 성공 여부: 성공\"); }\n"
                + "if (game.won()) { System.out.println(\"게임 성공 여부: 실패\"); }");

        assertThat(mended(solution)).isEqualTo(solution.text());
    }

    @Test
    void aCatchThatAsksAgainForOtherValuesStays() throws IOException {
        String own = "catch (IllegalArgumentException no) { System.out.println(\"[ERROR] 범위\"); return false; }";
        Solution solution = CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()").with(READ_LENGTH,
                "int size;\ndo { size = Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \".*\")); } while (!fits(size));\n"
                        + "return size; }\nboolean fits(int size) {\n"
                        + "try { if (size < 3 || size > 20) { " + REFUSE + " } return true; }\n" + own);

        assertThat(mended(solution)).contains(own);
        assertThat(ids(Status.PASS)).contains("bad-length");
    }

    @Test
    void aWrongTextDoesNotHideABadValue() throws IOException {
        Solution miscounts = STATES_THE_RULES.with("attempts = 1", "attempts = 0");

        assertThat(mended(miscounts.with("[UD]", "[UDu]"))).isEqualTo(miscounts.text());
        assertThat(ids(Status.PASS)).contains("bad-length", "bad-move", "bad-retry");
    }

    @Test
    void aLookupThatGivesNullIsTheCauseAndGetsNoSecondLoop() throws IOException {
        Solution solution = CORRECT.with("\"[UD]\"", "\".*\"")
                .with("ask(input::readMoving)",
                        "ask(() -> Map.of(\"U\", \"U\", \"D\", \"D\").get(input.readMoving()))");
        failures(solution);

        assertThat(report()).contains("cause     " + at(solution, ").get(input"), "gives null");
        assertThat(mended(solution)).containsOnlyOnce("while (true)").contains("Optional.ofNullable(Map.of(");
        assertThat(ids(Status.FAIL)).isEmpty();
    }

    @Test
    void aValidatorIsAddedOnlyWhereThereIsNone() throws IOException {
        Solution partly = CORRECT.with("!line.matches(pattern)", "!line.toUpperCase().matches(pattern)");

        assertThat(mended(partly)).isEqualTo(partly.text());
        assertThat(mended(CORRECT.with("ask(input::readMoving)", "ask(input::move)")
                .with("    String readMoving() {", "    String move() {\n        System.out.println(\"이동할 칸을 "
                        + "선택해주세요. (위: U, 아래: D)\");\n        return Console.readLine();\n    }\n\n"
                        + "    String readMoving() {"))).contains("return validateMoving(Console.readLine());");
        assertThat(ids(Status.FAIL)).isEmpty();
    }

    private void assertMended(Solution faulty, Solution expected) throws IOException {
        assertThat(mended(faulty)).as(report()).isEqualTo(expected.text());
        assertThat(ids(Status.FAIL)).isEmpty();
    }

    private static Solution withRange(String condition) {
        return CORRECT.with(READ_LENGTH, "int size = Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[0-9]{1,9}\"));\n"
                + "if (" + condition + ") { throw new IllegalArgumentException(\"3~20\"); }\nreturn size;");
    }
}
