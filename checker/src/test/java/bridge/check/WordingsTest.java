package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After {@code --fix}, what a player is told is true, and nothing that they were told is lost. */
class WordingsTest extends Examining {
    private static final String LENGTH = "read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\")";
    private static final String ANY_LENGTH = "read(\"다리의 길이를 입력해주세요.\", \".*\")";
    private static final String RULE = "다리 길이는 3부터 20 사이의 숫자여야 합니다.";
    private static final String PRINT = "System.out.println(\"[ERROR] \" + bad.getMessage());";
    private static final String REFUSE = "throw new IllegalArgumentException(\"잘못된 값입니다.\");";
    private static final Solution PRINTS_THE_MESSAGE = CORRECT.with(PRINT, "System.out.println(bad.getMessage());");

    @BeforeEach
    void playOnlyTheGames() {
        leaveOut(CheckId.COURSE_TESTS);
    }

    @Test
    void aCatchWithFixedWordsIsNotWidenedWhereALoopKeepsBothMessages() throws IOException {
        String mended = mended(withALoopForTheLength("Application.inRange(%s)", "NumberFormatException")
                .withMember(range("size < 3 || size > 20", "범위 밖입니다.")));

        assertThat(mended).contains("catch (NumberFormatException no)", "숫자가 아닙니다.", "ask(input::readBridgeSize)")
                .doesNotContain(RULE);
        assertEverythingPasses();
    }

    @ParameterizedTest
    @ValueSource(strings = {"숫자가 아닙니다. 3~20 사이의 숫자를 입력하세요.", "3~20 사이의 숫자를 입력하세요."})
    void aValuesOwnMessageComesBeforeATextThatNamesTheRule(String fixedWords) throws IOException {
        assertThat(mended(withALoopForTheLength("Application.inRange(%s)", "NumberFormatException")
                .with("숫자가 아닙니다.", fixedWords).withMember(range("size < 3 || size > 20", "범위 밖입니다."))))
                .contains("catch (NumberFormatException no)", fixedWords, "ask(input::readBridgeSize)");
        assertEverythingPasses();
    }

    @Test
    void aTextIsNotLentAndTheLearnersOwnRuleComesBeforeOurs() throws IOException {
        String mended = mended(withTheLowerBoundAt2("최소 두 칸입니다.").with("잘못된 값입니다.", "3~20, U/D, R/Q만 됩니다.")
                .with(" || size > 20)", ")").with("return size; }",
                        "if (size > 20) {\nthrow new IllegalArgumentException(\"너무 깁니다.\"); }\nreturn size; }"));

        assertThat(mended).contains("size < 3", "너무 깁니다.", "\\\\d\\\\d?").doesNotContain("최소 두 칸", RULE);
        assertEverythingPasses();
    }

    @Test
    void aCatchThatAsksAgainItselfKeepsItsLinesAndItsQuestion() throws IOException {
        String recovery = "System.out.println(\"[ERROR] 숫자가 아닙니다.\");\nSystem.out.println(\"다시 입력해 주세요.\");\n"
                + "return readBridgeSize();";
        String mended = mended(CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .withMember(range("size < 3 || size > 20", "")).with("return Integer.parseInt(" + LENGTH + ");",
                        "try {\nreturn Application.inRange(Integer.parseInt(" + ANY_LENGTH + "));\n"
                                + "} catch (NumberFormatException no) {\n" + recovery + "\n}"));

        assertThat(mended).contains(recovery);
        assertThat(passed(CheckId.BAD_LENGTH)).as(report()).isTrue();
    }

    @Test
    void anExceptionThatAValidMoveMeetsTooIsNotCaught() throws IOException {
        Solution solution = CORRECT.with("ask(input::readMoving)", "input.readMoving()")
                .with("return read(\"이동할 칸을 선택해주세요. (위: U, 아래: D)\", \"[UD]\");",
                        "String side = read(\"이동할 칸을 선택해주세요. (위: U, 아래: D)\", \".*\");\n"
                                + "once.count();\nreturn side;")
                .with("class InputView {", "class InputView {\njava.util.stream.IntStream once = \"\".chars();");

        assertThat(mended(solution)).isEqualTo(solution.text());
        assertThat(report()).contains("IllegalStateException", "A valid answer ends in the same exception")
                .doesNotContain("cause     ");
    }

    @Test
    void theCoursesTestAsksForNoCatchThatWouldHideAValidAnswersException() throws IOException {
        judge(CheckId.COURSE_TESTS);
        failures(CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with("!line.matches(pattern)", "!pattern.matches(line)"));

        assertThat(hintsOf(CheckId.COURSE_TESTS)).anyMatch(hint -> hint.contains("a catch would only hide it"));
        assertThat(report()).doesNotContain("Catch the bad value's exception", "cause     ");
    }

    @Test
    void aMethodThatPrintsTheResultIsNotTakenForTheErrorPrinter() throws IOException {
        String mended = mended(CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with("ask(input::readMoving)", "input.readMoving()")
                .with("ask(input::readGameCommand)", "input.readGameCommand()")
                .with(CORRECT.text().replaceFirst("(?s).*(    <T> T ask.*?\n    }\n).*", "$1"), "")
                .with("} catch (NoSuch", "} catch (IllegalArgumentException bad) {\n"
                        + "new OutputView().printResult(\"[ERROR] \" + bad.getMessage());\n} catch (NoSuch")
                .with("class OutputView {", "class OutputView {\nvoid printResult(String text) {\n"
                        + "System.out.println(\"최종 게임 결과\");\nSystem.out.println(text);\n}"));

        assertThat(mended).contains("askUntilValid").containsOnlyOnce("printResult(\"[ERROR] ");
        assertEverythingPasses();
    }

    @Test
    void fixedWordsStateTheRuleOnceARangeIsAdded() throws IOException {
        assertThat(mended(withALoopForTheLength("%s", "IllegalArgumentException")))
                .contains("validateBridgeSize(", "println(\"[ERROR] " + RULE).doesNotContain("숫자가 아닙니다.");
        assertEverythingPasses();
    }

    @Test
    void fixedWordsGiveWayToTheExceptionsOwnMessage() throws IOException {
        String mended = mended(CORRECT.with(PRINT, "System.out.println(\"[ERROR] 숫자가 아닙니다.\");")
                .withMember(range("size < 3 && size > 20", "3부터 20까지만 됩니다."))
                .with("Integer.parseInt(" + LENGTH + ")", "Application.inRange(Integer.parseInt("
                        + LENGTH.replace("[3-9]|1[0-9]|20", "\\\\d\\\\d?") + "))").with("잘못된 값입니다.", "3-20, U/D, R/Q"));

        assertThat(mended).contains(PRINT, "size < 3 || size > 20").doesNotContain("숫자가 아닙니다.");
    }

    @Test
    void aMessageThatNamesTheOldBoundMovesWithIt() throws IOException {
        assertThat(mended(withTheLowerBoundAt2("2부터 20까지만 됩니다."))).contains("size < 3", RULE).doesNotContain("2부터");
        assertEverythingPasses();
    }

    @Test
    void aTextThatAllQuestionsShareComesToStateAllTheirRules() throws IOException {
        assertThat(mended(CORRECT.with("[UD]", "[UDu]"))).isEqualTo(CORRECT.with("잘못된 값입니다.",
                "길이는 3부터 20 사이의 숫자, 이동은 U나 D, 재시도 여부는 R이나 Q여야 합니다.").text());
    }

    @Test
    void aRangeThatNeverSpokeIsMendedAndGetsNoSecondOne() throws IOException {
        assertThat(mended(withTheLowerBoundAt2("숫자가 아닙니다.").with("size < 2 ||", "size < 3 &&")))
                .contains("size < 3 || size > 20", RULE).doesNotContain("validateBridgeSize", "숫자가 아닙니다.");
    }

    @Test
    void aMessageThatCannotBeSetRightLeavesTheCauseWithoutAPatch() throws IOException {
        Solution solution = withTheLowerBoundAt2("\" + 2 + \"부터 20까지만 됩니다.").with("잘못된 값", "잘못된\" + \" 값");

        assertThat(mended(solution)).isEqualTo(solution.text());
        assertThat(report()).contains("cause     " + at(solution, "size < 2"),
                "would answer \"2\" with \"[ERROR] 2부터 20까지만 됩니다.\"");
    }

    @Test
    void anExceptionThatKeepsItsTextToItselfPassesItOn() throws IOException {
        assertThat(mended(PRINTS_THE_MESSAGE.with(REFUSE, "throw new Application.Bad(\"[ERROR] 3-20, U/D, R/Q\");")
                .withMember("static class Bad extends IllegalArgumentException {\nBad(String text) {\n}\n}")))
                .contains("super(text);", "println(bad.getMessage())");
        assertEverythingPasses();
    }

    @Test
    void anExceptionWithoutAMessageIsBlamedAndNotItsPrint() throws IOException {
        Solution solution = PRINTS_THE_MESSAGE.with(REFUSE, "throw new Application.Bad();")
                .withMember("static class Bad extends IllegalArgumentException { }");

        assertThat(mended(solution)).isEqualTo(solution.text());
        assertThat(report()).contains("cause     " + at(solution, "new Application.Bad"), "does not carry its error")
                .doesNotContain("Print the exception's message");
    }

    @Test
    void aSharedLookupWithoutAMessageGetsTheRuleOfEveryQuestion() throws IOException {
        assertThat(mended(PRINTS_THE_MESSAGE.with(REFUSE,
                "Optional.empty().orElseThrow(IllegalArgumentException::new);")))
                .contains("3부터 20 사이의 숫자, 이동은 U나 D", "println(bad.getMessage())");
        assertEverythingPasses();
    }

    @Test
    void aPrintedStackWhoseLinesMoveHoldsUpNoPatch() throws IOException {
        Solution tracing = CORRECT.with(PRINT, PRINT + "\nList.of(bad.getStackTrace()).forEach(System.out::println);");
        mended(tracing.with("ask(input::readMoving)", "input.readMoving()"));

        assertThat(passed(CheckId.BAD_MOVE)).as(report()).isTrue();
    }

    @Test
    void aNullThatWasThereHoldsUpNoOtherPatch() throws IOException {
        Solution wordless = CORRECT.with(REFUSE, "throw new IllegalArgumentException();");

        assertThat(mended(wordless.with("선택해주세요", "선택해 주세요"))).isEqualTo(wordless.text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"void say(String line) {\nSystem.out.println(line);\n}",
        "void say(String line) {\nSystem.out.println(\"힘내세요\");\nSystem.out.print(\"\");\n}"})
    void ofAHelperWithTwoCallersOnlyTheStrayCallGoes(String helper) throws IOException {
        Solution explaining = CORRECT.withMember(helper).with(PRINT, PRINT + "\nsay(\"설명\");");

        assertThat(mended(explaining.with("game.retry();", "game.retry();\nsay(\"힘내세요\");")))
                .isEqualToIgnoringWhitespace(explaining.text());
    }

    @Test
    void aStrayLineThatAlsoFollowsAnErrorGoesAllTheSame() throws IOException {
        assertThat(mended(CORRECT.with("System.out.println(question);",
                "System.out.println(question);\nSystem.out.println(\"----\");")))
                .isEqualToIgnoringWhitespace(CORRECT.text());
    }

    @Test
    void aPrintThatAThrowWouldLeaveUnreachedIsNotDropped() throws IOException {
        Solution solution = CORRECT.with(REFUSE, REFUSE.substring("throw ".length()) + "\nSystem.out.println(\"설명\");");

        assertThat(mended(solution)).contains("설명");
    }

    @Test
    void aLoopThatCatchesEverythingIsNarrowed() throws IOException {
        judge(CheckId.COURSE_TESTS);
        Solution solution = CORRECT.with("(IllegalArgumentException bad)", "(Exception bad)");
        failures(solution);

        assertThat(patchOf(CheckId.COURSE_TESTS)).isEqualTo(patchOf(CheckId.END_OF_INPUT));
        assertThat(mended(solution)).isEqualTo(CORRECT.text());
    }

    private static Solution withALoopForTheLength(String validated, String caught) {
        String number = "Integer.parseInt(" + ANY_LENGTH + ")";
        return CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with("return Integer.parseInt(" + LENGTH + ");", "while (true) {\ntry {\nreturn "
                        + String.format(validated, number) + ";\n} catch (" + caught + " no) {\n"
                        + "System.out.println(\"[ERROR] 숫자가 아닙니다.\");\n}\n}");
    }

    private static Solution withTheLowerBoundAt2(String message) {
        return CORRECT.withMember(range("size < 2 || size > 20", message)).with("Integer.parseInt(" + LENGTH + ")",
                "Application.inRange(Integer.parseInt(" + LENGTH.replace("[3-9]|1[0-9]|20", "\\\\d\\\\d?") + "))");
    }

    private static String range(String isOutside, String message) {
        return "static int inRange(int size) {\nif (" + isOutside + ") {\nthrow new IllegalArgumentException(\""
                + message + "\"); }\nreturn size; }";
    }
}
