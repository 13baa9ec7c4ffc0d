package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bridge.check.result.Check;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Where the source and the run agree on a cause, the report points there, once. */
class CausesTest extends Examining {

    private static final String ANY_MOVE = "\"[UD]\"";

    static Stream<Arguments> mistakes() {
        Solution takesAnyMove = CORRECT.with(ANY_MOVE, "\".*\"");
        return Stream.of(
                arguments(Check.EXAMPLES, "== asks whether", "!= side",
                        CORRECT.with("!moves.get(step).equals(side)", "moves.get(step) != side")),
                arguments(Check.BAD_MOVE, "== asks whether", "side == \"u\"", CORRECT.with(ANY_MOVE, "\"[UDu]\"")
                        .with("ask(input::readMoving)", "ask(() -> valid(input.readMoving()))")
                        .withMember("static String valid(String side) {\n"
                                + "if (side == \"u\") { throw new IllegalArgumentException(); }\nreturn side; }")),
                arguments(Check.EXAMPLES, "holds for every value", "!side.equals(\"U\")", CORRECT.onMove(
                        "if (!side.equals(\"U\") || !\"D\".equals(side)) { throw new IllegalArgumentException(); }")),
                arguments(Check.EXAMPLES, "holds for every value", "size >= 3", CORRECT.with("bridge = new BridgeMaker",
                        "if (size >= 3 || 20 >= size) { throw new IllegalArgumentException(); }\n"
                                + "bridge = new BridgeMaker")),
                arguments(Check.BAD_LENGTH, "its answer is dropped", "read(question, pattern);",
                        CORRECT.with("throw new IllegalArgumentException(\"잘못된 값입니다.\");",
                                "System.out.println(\"[ERROR]\");\nread(question, pattern);")),
                arguments(Check.BAD_LENGTH, "This catches NumberFormatException", "NumberFormatException bad",
                        CORRECT.with("IllegalArgumentException bad", "NumberFormatException bad")),
                arguments(Check.BAD_LENGTH, "first becomes a number", "Integer.parseInt",
                        CORRECT.with("[3-9]|1[0-9]|20", "[3-9]|1[0-9]|20|a").with("\"[ERROR] \" + bad", "bad")
                                .with("\"잘못된", "\"[ERROR] 잘못된")),
                arguments(Check.BAD_MOVE, "| is one more valid character", "[U|D]",
                        CORRECT.with("[UD]", "[U|D]")),
                arguments(Check.BAD_RETRY, ", is one more valid character", "[R,Q]", CORRECT.with("[RQ]", "[R,Q]")),
                arguments(Check.BAD_MOVE, "this throws NoSuchElementException", "findAny().get()",
                        takesAnyMove.onMove("List.of(\"U\", \"D\").stream().filter(side::equals).findAny().get();")),
                arguments(Check.BAD_MOVE, "gives null", "orElse(null)", takesAnyMove.onMove(
                        "side = List.of(\"U\", \"D\").stream().filter(side::equals).findAny().orElse(null);\n"
                                + "side.length();")));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("mistakes")
    void theCauseIsNamedAtItsLineInOneBlock(Check check, String hint, String line, Solution solution)
            throws IOException {
        failures(solution);

        assertThat(linesOf(check)).contains(solution.lineOf(line));
        assertThat(report()).containsOnlyOnce(hint).containsOnlyOnce("FAIL ")
                .contains("cause     " + at(solution, line));
    }

    @Test
    void aBridgeMadeAgainIsPlacedWhereTheMakerIsCalled() throws IOException {
        Solution solution = CORRECT.with("attempts++;", "attempts++;\nbridge = new BridgeMaker(\n"
                + "new BridgeRandomNumberGenerator()).makeBridge(bridge.size());");

        failures(solution.saveApartIn(folder, "BridgeMaker"));

        assertThat(report()).contains("cause     " + at(solution, "makeBridge(bridge.size())") + " retry()");
    }

    @Test
    void anEmptyMainIsNoMatterOfMissingLines() throws IOException {
        failures(CORRECT.with("public static void main(String[] args) {",
                "public static void main(String[] args) { }\nstatic void later() {"));

        assertThat(report()).containsOnlyOnce("hint").contains("main neither prints nor reads yet");
    }

    @Test
    void anEndAfterTheErrorPointsAtTheRead() throws IOException {
        Solution solution = CORRECT.with("NoSuchElementException end", "RuntimeException end")
                .with("ask(input::readMoving)", "input.readMoving()");

        assertThat(failures(solution)).containsExactly("bad-move");
        assertThat(report()).contains("read at   " + at(solution, "Console.readLine"), "in a loop that asks again");
    }

    @Test
    void aCrashOnTheLineOfTheReadIsPlacedOnce() throws IOException {
        Solution solution = CORRECT.with("Console.readLine();",
                "Console.readLine(); (line + pattern.replace(\"[UD]\", \"\")).charAt(0);");

        failures(solution);

        assertThat(report()).containsOnlyOnce(at(solution, "charAt")).contains("Refuse it earlier");
    }

    @Test
    void aPositionKeptIsKnownByRunningOutOfBridge() throws IOException {
        failures(CORRECT.with("// more of BridgeGame", "int position;").onMove("bridge.get(position++);"));

        assertThat(report()).contains("The position or the map is kept on retry");
    }

    @Test
    void aHarmlessComparisonIsNotBlamedForATypo() throws IOException {
        failures(CORRECT.withMember("boolean same(String a) { return a == \"O\"; }").with("선택해주세요", "선택하세요"));

        assertThat(report()).contains("The wording differs").doesNotContain("cause");
    }

    @Test
    void aComparisonOfLiteralsIsNotBlamedForAWrongTurn() throws IOException {
        failures(CORRECT.withMember("boolean same(String a) { return a == \"O\"; }").with("[RQ]", "R"));

        assertThat(report()).contains("FAIL   examples").doesNotContain("cause");
    }

    @Test
    void aRangeCheckIsNotTakenForAlwaysTrue() throws IOException {
        failures(CORRECT.with("[3-9]|", "[4-9]|").withMember("boolean bad(int a) { return a < 3 || a > 20; }"));

        assertThat(report()).containsOnlyOnce("hint").contains("A valid answer gets an error").doesNotContain("cause");
    }

    @Test
    void aMissingLastLineEndingIsNoMatterOfSpaces() throws IOException {
        assertThat(failures(CORRECT.with("println(\"총", "print(\"총"))).containsExactly("whitespace");
        assertThat(report()).contains("The last line has no line ending");
    }
}
