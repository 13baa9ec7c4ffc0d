package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bridge.check.finding.CheckId;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A line is a cause only if its repair gets the game past its fault. */
class CausesTest extends Examining {

    private static final String ANY_MOVE = "\"[UD]\"";
    private static final String REFUSE = "throw new IllegalArgumentException(\"잘못된 값입니다.\");";
    private static final String READ_LENGTH =
            "return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));";
    private static final String IN_A_LOOP = "Give the read and its validation a loop";

    private static final Solution TAKES_ANY_MOVE = CORRECT.with(ANY_MOVE, "\".*\"");
    private static final Solution ASKS_FOR_A_MOVE_ONCE = CORRECT.with("ask(input::readMoving)", "input.readMoving()");
    private static final Solution BY_IDENTITY =
            CORRECT.with("!moves.get(step).equals(side)", "moves.get(step) != side");
    private static final Solution PRINTS_THE_MESSAGE =
            CORRECT.with("\"[ERROR] \" + bad", "bad").with("\"잘못된", "\"[ERROR] 잘못된");

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(CheckId.EXAMPLES, "Compare them with equals", "!= side", BY_IDENTITY),
                arguments(CheckId.EXAMPLES, "Compare them with equals", "!= side", BY_IDENTITY
                        .with("return \" \";", "return blank(\" \");").with("// more of BridgeGame",
                                "String blank(String a) { if (a == \" \") { return a; } return \"\"; }")),
                arguments(CheckId.BAD_MOVE, "Compare them with equals", "side == \"u\"",
                        CORRECT.with(ANY_MOVE, "\"[UDu]\"")
                                .with("ask(input::readMoving)", "ask(() -> valid(input.readMoving()))")
                                .withMember("static String valid(String side) {\n"
                                        + "if (side == \"u\") { " + REFUSE + " }\nreturn side; }")),
                arguments(CheckId.EXAMPLES, "holds for every value", "!side.equals(\"U\")", CORRECT.onMove(
                        "if (!side.equals(\"U\") || !\"D\".equals(side)) { throw new IllegalArgumentException(); }")),
                arguments(CheckId.EXAMPLES, "makes the bridge again", "makeBridge(bridge.size())", CORRECT.with(
                        "attempts++;", "attempts++;\n"
                                + "bridge = new BridgeMaker(new BridgeRandomNumberGenerator())"
                                + ".makeBridge(bridge.size());")),
                arguments(CheckId.BAD_LENGTH, "its answer is dropped", "read(question, pattern);",
                        CORRECT.with(REFUSE, "System.out.println(\"[ERROR]\");\nread(question, pattern);")),
                arguments(CheckId.BAD_LENGTH, "takes only NumberFormatException", "NumberFormatException bad",
                        CORRECT.with("IllegalArgumentException bad", "NumberFormatException bad")),
                arguments(CheckId.BAD_LENGTH, "whose message is Java's", "Integer.parseInt(line)",
                        PRINTS_THE_MESSAGE.with(
                        "!line.matches", "pattern.endsWith(\"20\") && Integer.parseInt(line) < 3 || !line.matches")),
                arguments(CheckId.BAD_LENGTH, "made but never thrown", "new IllegalArgumentException",
                        CORRECT.with("throw new", "new")),
                arguments(CheckId.BAD_LENGTH, "goes on without a valid value", "catch (NumberFormatException",
                        readingALength("catch (NumberFormatException none) { return 3; }")),
                arguments(CheckId.BAD_MOVE, "goes on without a valid value", "catch (IllegalArgumentException no",
                        TAKES_ANY_MOVE.with("ask(input::readMoving)", "ask(() -> valid(input.readMoving()))")
                                .withMember("String valid(String side) {\ntry { if (!side.matches(\"[UD]\")) { "
                                        + REFUSE + " } }\ncatch (IllegalArgumentException no) { }\nreturn side; }")),
                arguments(CheckId.BAD_LENGTH, "prints nothing for it", "catch (NumberFormatException",
                        readingALength("catch (NumberFormatException none) { return readBridgeSize(); }")),
                arguments(CheckId.BAD_LENGTH, "does not start with [ERROR]", "bad.getMessage()",
                        CORRECT.with("\"[ERROR] \" + bad", "bad")),
                arguments(CheckId.BAD_MOVE, "| is one more valid character", "[U|D]", CORRECT.with("[UD]", "[U|D]")),
                arguments(CheckId.BAD_RETRY, ", is one more valid character", "[R,Q]",
                        CORRECT.with("\"[RQ]\"", "Application.KEYS")
                                .withMember("static final String KEYS = \"[R,Q]\";")),
                arguments(CheckId.BAD_MOVE, "throws NoSuchElementException", "findAny().get()", lookingUp("get()")),
                arguments(CheckId.BAD_MOVE, "gives null", "orElse(null)", lookingUp("orElse(null)")),
                arguments(CheckId.BAD_MOVE, IN_A_LOOP, "game.move(input", ASKS_FOR_A_MOVE_ONCE.with(
                        "String line = Console.readLine();\n        if (!line.matches(pattern)) {",
                        "String line = Console.readLine();\nif (!pattern.equals(\"[UD]\") && !line.matches(pattern)) {")
                        .onMove("if (!side.matches(\"[UD]\")) { " + REFUSE + " }")),
                arguments(CheckId.BAD_MOVE, IN_A_LOOP, "game.move(input", ASKS_FOR_A_MOVE_ONCE
                        .with("NoSuchElementException end", "NoSuchElementException | IllegalArgumentException end")
                        .with("List.of(\"D\", \"U\").get(generator.generate())",
                                "Optional.of(List.of(\"D\", \"U\").get(generator.generate())).get()")));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("mistakes")
    void oneMistakeHasOneCauseInOneBlock(CheckId check, String hint, String line,
            Solution solution) throws IOException {
        failures(solution);

        assertThat(linesOf(check)).startsWith(solution.lineOf(line));
        assertThat(report()).containsOnlyOnce(hint).containsOnlyOnce("FAIL ").containsOnlyOnce("cause  ")
                .contains("cause     " + at(solution, line));
        leaveOut(CheckId.COURSE_TESTS);
        assertThat(failuresAfterThePatchOf(check)).doesNotContain(check.id(), "compiles");
    }

    static Stream<Arguments> unproved() {
        return Stream.of(
                arguments("A valid answer gets an error", CORRECT.with("[3-9]|", "[4-9]|")
                        .withMember("boolean unused(int n) { return n >= 3 || n <= 20; }")),
                arguments("Crashes with", CORRECT.with("bridge = new BridgeMaker",
                        "if (size >= 3 || 20 >= size) { " + REFUSE + " }\nbridge = new BridgeMaker")),
                arguments("never as the format", CORRECT.with("\"잘못된 값입니다.\"", "line")
                        .with("println(\"[ERROR] \" + bad.getMessage())",
                                "printf(\"[ERROR] \" + bad.getMessage() + \"!%n\")")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unproved")
    void whatNoRepairProvesHasNoCause(String shown, Solution solution) throws IOException {
        failures(solution);

        assertThat(report()).contains(shown).doesNotContain("cause  ");
    }

    @Test
    void aLookupOutsideTheLoopThatAsksAgainIsTheCauseAndIsNotToldToAddALoop() throws IOException {
        Solution solution =
                TAKES_ANY_MOVE.onMove("List.of(\"U\", \"D\").stream().filter(side::equals).findAny().get();");

        failures(solution);

        assertThat(report()).containsSubsequence("cause     " + at(solution, "findAny"),
                "throws NoSuchElementException", "There is code that asks again", "repeatUntilValid(")
                .doesNotContain(IN_A_LOOP);
    }

    @Test
    void aLoopReachesFromTheReadToTheRefusalAndKeepsItsVariables() throws IOException {
        Solution solution = CORRECT.with("!line.matches(pattern)", "!line.matches(pattern) && !line.equals(\"2\")")
                .with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with("        do {\n",
                "if (size < 3) { " + REFUSE + " }\nRunnable later = () -> game.moves.get(0);\ndo {\n");

        failures(solution);

        assertThat(report()).contains("cause     " + at(solution, "int size = input"), "BridgeGame game = ask(");
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).isEmpty();
    }

    @Test
    void oneLoopServesEveryRefusal() throws IOException {
        Solution solution = CORRECT.with("ask(input::readBridgeSize)", "input.readBridgeSize()")
                .with(READ_LENGTH, "int size = Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \".*\"));\n"
                        + "if (size < 3 || size > 20) { " + REFUSE + " }\nreturn size;")
                .with("NoSuchElementException end) {", "IllegalArgumentException bad) { System.out.println(bad);\n"
                        + "} catch (NoSuchElementException end) {");

        failures(solution);

        assertThat(report()).containsOnlyOnce("ask(input::readBridgeSize)")
                .contains("cause     " + at(solution, "int size = input"));
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).isSubsetOf("strict-counts");
    }

    @Test
    void aBridgeThatIsDrawnAgainAndNeverUsedIsNotBlamed() throws IOException {
        Solution solution = CORRECT.with("attempts++;", "attempts += 2;\nnew BridgeGame(bridge.size());");

        failures(solution);

        assertThat(report()).contains("grows by 1 with each R").doesNotContain("made again", "cause  ");
    }

    @Test
    void aNewBridgeThatNoRepairProvesKeepsItsPlaceBesideAnotherCause() throws IOException {
        Solution solution = CORRECT.with("선택해주세요", "선택하세요")
                .with("attempts++;", "attempts++;\nList<String> next = new BridgeMaker(() -> Randoms"
                        + ".pickNumberInRange(0, 1)).makeBridge(bridge.size());\nbridge = next;");

        failures(solution);

        assertThat(report()).contains("The bridge is made again", "at        " + at(solution, "List<String> next"),
                "cause     " + at(solution, "선택하세요")).containsOnlyOnce("cause  ");
    }

    @Test
    void aCauseLeavesOtherDifferencesTheirPlacesAndHints() throws IOException {
        Solution solution = BY_IDENTITY.with("선택해주세요", "선택하세요");

        failures(solution);

        assertThat(report()).contains("cause     " + at(solution, "!= side"), "at        " + at(solution, "선택하세요"),
                "The wording differs").doesNotContain("A map shows each move");
    }

    @Test
    void theComparisonsOfOneLineAreOneCauseInBothExamples() throws IOException {
        failures(CORRECT.with("return line;",
                "if (pattern.equals(\"[RQ]\") && line != \"R\" && line != \"Q\") { " + REFUSE + " }\nreturn line;"));

        assertThat(findingOf(CheckId.EXAMPLES).remedy().hints()).hasSize(1);
        assertThat(report()).containsOnlyOnce("cause  ");
    }

    @Test
    void twoDifferentMistakesAtTwoQuestionsAreTwoBlocksWithTwoCauses() throws IOException {
        Solution solution = CORRECT.with("[3-9]|", "[2-9]|").with("[RQ]", "[RQr]");
        failures(solution);

        assertThat(report()).containsSubsequence("FAIL   bad-length", "cause     " + at(solution, "[2-9]"),
                "FAIL   bad-retry", "cause     " + at(solution, "[RQr]"));
        assertThat(failuresAfterThePatchOf(CheckId.BAD_LENGTH)).containsExactly("bad-retry");
    }

    @Test
    void aBridgeMadeAgainThatCannotJustGoIsPlacedButNotBlamed() throws IOException {
        Solution solution = CORRECT.with("attempts++;", "attempts++;\nList<String> next = new BridgeMaker(\n"
                + "new BridgeRandomNumberGenerator()).makeBridge(bridge.size());\nbridge = next;");

        failures(solution.saveApartIn(folder, "BridgeMaker"));

        assertThat(report()).contains("at        " + at(solution, "makeBridge(bridge.size())") + " retry()")
                .doesNotContain("cause  ");
    }

    @Test
    void aDrawThatTheMockDoesNotAnswerIsPlacedInTheGenerator() throws IOException {
        Solution solution = CORRECT.with("pickNumberInRange(0, 1)", "pickNumberInList(List.of(0, 1))");

        failures(solution);

        assertThat(linesOf(CheckId.COURSE_TESTS)).containsExactly(solution.lineOf("pickNumberInList"));
    }

    @Test
    void aQuestionAtTheWrongMomentIsTheFirstThingShown() throws IOException {
        failures(CORRECT.with("game.retry();", "game.retry();\nif (game.attempts > 2) { input.readGameCommand(); }"));

        assertThat(report()).containsSubsequence("FAIL   retry", "> typed     R", "이동할 칸을", "게임을 다시 시도할지");
    }

    @Test
    void anEmptyMainIsNoMatterOfMissingLines() throws IOException {
        failures(CORRECT.with("public static void main(String[] args) {",
                "public static void main(String[] args) { }\nstatic void later() {"));

        assertThat(report()).doesNotContain("Print the").containsOnlyOnce("main neither prints nor reads yet");
    }

    @Test
    void anEndAfterTheErrorPointsAtTheRead() throws IOException {
        Solution solution = CORRECT.with("game.move(ask(input::readMoving));", "String side = Console.readLine();\n"
                + "if (!side.matches(\"[UD]\")) { Collections.emptyIterator().next(); }\ngame.move(side);");

        tryNoRepairs();
        failures(solution);

        assertThat(report()).contains("read at   " + at(solution, "String side = Console"),
                "must get back to the same read",
                "has read only 3 of the 5 typed lines");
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

        assertThat(report()).containsOnlyOnce("cause  ").contains("Correct it").doesNotContain("equals");
    }

    @Test
    void aComparisonOfLiteralsIsNotBlamedForAWrongTurn() throws IOException {
        failures(CORRECT.withMember("boolean same(String a) { return a == \"O\"; }").with("[RQ]", "R"));

        assertThat(report()).contains("FAIL   examples").doesNotContain("cause");
    }

    @Test
    void aRangeCheckIsNotTakenForAlwaysTrue() throws IOException {
        failures(CORRECT.with("[3-9]|", "[4-9]|").withMember("boolean bad(int a) { return a < 3 || a > 20; }"));

        assertThat(report()).containsOnlyOnce("A valid answer gets an error").doesNotContain("cause");
    }

    @Test
    void aMissingLastLineEndingIsNoMatterOfSpaces() throws IOException {
        assertThat(failures(CORRECT.with("println(\"총", "print(\"총"))).containsExactly("whitespace");
        assertThat(report()).contains("The last line has no line ending");
    }

    private static Solution readingALength(String clause) {
        return CORRECT.with(READ_LENGTH, "try { return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", "
                + "Application.lengths())); }\n" + clause)
                .withMember("static String lengths() { return String.join(\"|\", \"[3-9]|1[0-9]|20\", \"a\"); }");
    }

    private static Solution lookingUp(String ending) {
        return TAKES_ANY_MOVE.with("ask(input::readMoving)", "ask(() -> valid(input.readMoving()))")
                .withMember("String valid(String side) {\n"
                        + "return List.of(\"U\", \"D\").stream().filter(side::equals).findAny()." + ending + "; }");
    }
}
