package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.text.Language;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A patch applies, reads well, and breaks nothing. */
class PatchesTest extends Examining {

    private static final Solution ASKS_ONCE = CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
            .with("ask(input::readMoving)", "input.readMoving()")
            .with("ask(input::readGameCommand)", "input.readGameCommand()");
    private static final String READ_LENGTH =
            "return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));";
    private static final String EXPECTS_THE_THROW =
            "System.setIn(new java.io.ByteArrayInputStream(\"X\".getBytes()));\n"
            + "assertThatIllegalArgumentException().isThrownBy(() -> %s);";

    @Test
    void oneMistakeIsOneBlockWithOnePatchInTheFilesOwnLineEndsAndIndent() throws IOException {
        assertThat(failures(ASKS_ONCE.with("    ", "\t").with("\n", "\r\n")))
                .containsExactly("bad-length", "bad-move", "bad-retry", "course-tests");
        assertThat(report()).containsOnlyOnce("FAIL ").containsOnlyOnce("Give the read").contains("+   ");
        assertThat(patchOf(CheckId.BAD_LENGTH))
                .contains("+\t\tint size = ask(input::readBridgeSize);\r\n")
                .doesNotContain("$", "+    ").isEqualTo(patchOf(CheckId.BAD_RETRY));
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).isEmpty();
    }

    @Test
    void theLoopGoesToTheCallerWhereATestExpectsTheReadToThrow() throws IOException {
        ASKS_ONCE.saveIn(folder);
        test("Throws", String.format(EXPECTS_THE_THROW, "new InputView().readMoving()"));
        failures(folder);
        assertThat(patchOf(CheckId.BAD_MOVE)).contains("game.move(ask(input::readMoving));");
        assertThat(failuresAfterThePatchOf(CheckId.BAD_MOVE)).isEmpty();
    }

    @Test
    void aTestThatStandsInTheWayOfEveryRepairIsNamedInPlaceOfAPatch() throws IOException {
        CORRECT.with("선택해주세요", "선택하세요").saveIn(folder);
        test("Typo", "var out = new java.io.ByteArrayOutputStream(); System.setOut(new java.io.PrintStream(out));\n"
                + "catchThrowable(() -> new InputView().readMoving()); "
                + "assertThat(out.toString()).contains(\"선택하세요\");");
        assertThat(failures(folder)).containsExactly("examples");
        assertThat(findingOf(CheckId.EXAMPLES).remedy().patch()).isEmpty();
        assertThat(report()).contains("cause  ", "the repair would fail Typo.runs", "Typo.java:4");
    }

    @Test
    void aFullMethodKeepsItsLimitsAndJavasTextStaysOut() throws IOException {
        failures(ASKS_ONCE.with("input.readMoving()", "ask(input::readMoving)")
                .with("input.readGameCommand()", "ask(input::readGameCommand)")
                .with(READ_LENGTH, "int size = Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \".*\"));" + "\n".repeat(8)
                        + "if (size < 3 || size > 20) { throw new "
                        + "IllegalArgumentException(\"범위\"); }\nreturn size;"));
        assertThat(patchOf(CheckId.BAD_LENGTH)).containsSubsequence("ask(input::readBridgeSize)",
                "int size = toNumber(", "catch (NumberFormatException e)");
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).isSubsetOf("strict-counts");
    }

    @Test
    void aCatchThatEndsTheGameBecomesTheLoopsAndKeepsItsWords() throws IOException {
        failures(CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()").with(READ_LENGTH, "try {\n"
                + READ_LENGTH + "\n} catch (IllegalArgumentException bad) {\n"
                + "System.out.println(\"[ERROR] 내 문구\");\n}\nreturn 0;"));
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).isEmpty();
        assertThat(folder.resolve(Solution.FILE)).content(UTF_8).containsOnlyOnce("내 문구").doesNotContain("return 0;");
    }

    @Test
    void aQuestionThatHasItsLoopIsNotToldToGetOne() throws IOException {
        Solution solution = CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()").with(READ_LENGTH,
                "String line = read(\"다리의 길이를 입력해주세요.\", \".*\");\n"
                        + "while (!line.matches(\"[0-9]{0,2}\") || Math.abs(Integer.parseInt(line) * 2 - 23) > 17) {\n"
                        + "line = read(\"[ERROR] 범위\", \".*\"); }\nreturn Integer.parseInt(line);");
        failures(solution);
        assertThat(report())
                .contains("cause     " + at(solution, "while (!line"), "There is code that asks again")
                .doesNotContain("Give the read");
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).isEmpty();
    }

    @Test
    void theEndOfInputIsNotSentRoundTheNewLoop() throws IOException {
        failures(CORRECT.with("ask(input::readMoving)", "input.readMoving()")
                .with("return read(\"이동할", "try { return read(\"이동할").with("\"[UD]\");",
                        "\"[UD]\"); }\ncatch (NoSuchElementException end) { throw new IllegalArgumentException(); }"));
        assertThat(patchOf(CheckId.BAD_MOVE)).contains("try { return Application.ask(() -> read(");
        assertThat(failuresAfterThePatchOf(CheckId.BAD_MOVE)).containsExactly("end-of-input");
        assertThat(findingOf(CheckId.END_OF_INPUT).message().in(Language.ENGLISH)).startsWith("Crashes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "EXAMPLES   # 해주세요       # 해 주세요                               # Correct it",
        "EXAMPLES   # 여부: \"      # 여부 : \"                               # Correct it",
        "EXAMPLES   # attempts++;  # attempts++;~System.out.println(moves); # Remove it",
        "BAD_LENGTH # ] \" + bad.getMessage() # ] \".trim().isEmpty() + \"\" + bad # Print the exception's message",
        "BAD_LENGTH # \"[ERROR] \" + bad.getMessage() # \"[Error] 틀린 값\"    # in just those letters",
        "BAD_MOVE   # [UD]         # [UDQ]                                  # lets the bad value"})
    void thePatchLeavesNothingToFix(CheckId check, String original, String edit, String hint) throws IOException {
        failures(CORRECT.with(original, edit.replace('~', '\n')));
        assertThat(report()).containsOnlyOnce(hint);
        assertThat(failuresAfterThePatchOf(check)).isEmpty();
    }

    @Test
    void pastTheLimitOnRepairsTheFindingStandsWithoutACause() throws IOException {
        tryNoRepairs();

        assertThat(failures(ASKS_ONCE)).contains("bad-length", "bad-move", "bad-retry");
        assertThat(report()).containsOnlyOnce("Catch the bad value's exception").doesNotContain("cause  ", "patch  ");
    }
}
