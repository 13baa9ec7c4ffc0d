package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.games.GameSession;
import bridge.check.games.GeneratedGame;
import bridge.check.games.PlayedGames;
import bridge.check.games.TimeBudget;
import bridge.check.process.ChildJvm;
import bridge.check.process.JavaCommand;
import bridge.check.recording.Program;
import bridge.check.recording.Script;
import bridge.check.solution.ClassPaths;
import bridge.check.solution.SourceFile;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.ReferenceGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --fix} leaves no game worse, and keeps all that it does not mend. */
class HarmsTest extends Examining {
    private static final String READ_LENGTH =
            "return Integer.parseInt(read(\"다리의 길이를 입력해주세요.\", \"[3-9]|1[0-9]|20\"));";
    private static final String RANGE = "static int inRange(int size) {\nif (size < 3 || size > 20) {\n"
            + "throw new IllegalArgumentException(\"범위\"); }\nreturn size; }";
    private static final String CHECK = "static String one(String line, String of) {\n"
            + "if (line.length() != 1 || of.indexOf(line) < 0) { throw new IllegalArgumentException(\"값\"); }\n"
            + "return line; }";
    /** Each is a text of the correct solution, and the mistake that takes its place. */
    private static final List<List<String>> WITH_A_REPAIR = List.of(
            List.of("ask(input::readBridgeSize)", "input.readBridgeSize()"),
            List.of("ask(input::readMoving)", "input.readMoving()"), List.of("[RQ]", "[RQr]"),
            List.of("!moves.get(step).equals(side)", "moves.get(step) != side"), List.of("선택해주세요", "선택해 주세요"),
            List.of("moves.clear();", "moves.clear();\nSystem.out.println(bridge);"));
    private static final List<List<String>> WITHOUT_A_REPAIR = List.of(
            List.of("attempts++;", "attempts += 2;"), List.of("attempts = 1", "attempts = 0"),
            List.of("Console.readLine()", "Console.readLine().toUpperCase()"),
            List.of("return moves.equals(bridge);", "return moves.size() == bridge.size();"),
            List.of("return \" \";", "return \"\" + \" -\".charAt(step / 3 % 2);"));

    @BeforeEach
    void playOnlyTheGames() {
        leaveOut(CheckId.COURSE_TESTS);
    }

    @Test
    void movedCodeKeepsTheParameterThatHidesAField() throws IOException {
        Solution solution = CORRECT.withMember("int step;\n" + CHECK).with("walk(game);", "walk(game, 0);")
                .with("walk(BridgeGame game)", "walk(BridgeGame game, int step)").with("\"[UD]\"", "\".*\"")
                .with("game.move(ask(input::readMoving));", "String side = input.readMoving();\n"
                        + "game.moves.add(step, one(side, \"UD\"));\nstep++;").with("attempts++;", "attempts += 2;");

        assertThat(mended(solution)).isEqualTo(solution.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"System.out.println(inRange(size));",
        "if (++saved > 0) { System.out.println(\"saved\"); }", "System.out.println(saved = size);",
        "if (size > 0) { System.out.println(size); } else { saved++; }"})
    void aPrintThatDoesMoreIsACauseWithoutAPatch(String print) throws IOException {
        Solution solution = CORRECT.withMember("int saved;\n" + RANGE)
                .with("System.out.println();\n        BridgeGame", print + "\nBridgeGame");

        failures(solution);

        assertThat(findingOf(CheckId.EXAMPLES).remedy().patch()).isEmpty();
        assertThat(report()).contains("cause     " + at(solution, print), "may do other work too");
    }

    @Test
    void theLoopDoesNotHoldTheNextAttempt() throws IOException {
        Solution solution = CORRECT.with("\"[RQ]\"", "\".*\"").withMember(CHECK + "\nvoid attempt(BridgeGame game) {\n"
                + "walk(game);\nif (game.fell()) {\nString command = input.readGameCommand();\n"
                + "if (one(command, \"RQ\").equals(\"R\")) { game.retry();\nattempt(game); } } }")
                .with("do {\n            walk(game);\n        } while (!game.won() && retries(game));",
                        "attempt(game);");

        assertThat(mended(solution)).isEqualTo(solution.text());
    }

    @Test
    void aTestForANumberStaysOne() throws IOException {
        String number = "if (!line.matches(\"-?[0-9]+\")) { throw new IllegalArgumentException(\"숫자가 아닙니다\"); }";

        assertThat(mended(CORRECT.withMember(RANGE).with(READ_LENGTH, "String line = read(\"다리의 길이를 입력해주세요.\","
                + " \".*\");\n" + number + "\nreturn Application.inRange(Integer.parseInt(line));")
                .with("\"[ERROR] \" + bad", "bad").with("Exception(\"", "Exception(\"[ERROR] ")))
                .contains("\"-?[0-9]+\"", "toNumber(line)");
        assertThat(passed(CheckId.BAD_LENGTH)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"숫자만 됩니다, 1", "20 이하의 숫자만 됩니다, 1", "3~20의 숫자만 됩니다, 2"})
    void anAddedRangeBorrowsOnlyAMessageThatIsTrueOfIt(String own, int uses) throws IOException {
        String mended = mended(CORRECT.with(READ_LENGTH, "String line = read(\"다리의 길이를 입력해주세요.\", \".*\");\n"
                + "try { return Integer.parseInt(line); }\n"
                + "catch (NumberFormatException e) { throw new IllegalArgumentException(\"" + own + "\"); }")
                .with("input::readBridgeSize", "() -> input.readBridgeSize()"));

        assertThat(mended.split(own)).as(mended).hasSize(uses + 1);
        assertThat(passed(CheckId.BAD_LENGTH)).as(report()).isTrue();
    }

    @Test
    void aTextIsNotMendedToFitOneExample() throws IOException {
        Solution solution = CORRECT.with("Map.of(true, \"O\", false, \"X\").get(side.equals(bridge.get(step)))",
                "List.of(\"O\", \"0\").get(Math.min(step, 1))");

        assertThat(mended(solution)).isEqualTo(solution.text());
    }

    @Test
    void aComparisonWithAVariableThatIsStillNullStaysSafe() throws IOException {
        mended(CORRECT.withMember("String command;\nboolean quit() { return command == \"Q\"; }")
                .with("if (ask(input::readGameCommand).equals(\"Q\"))",
                        "command = ask(input::readGameCommand);\nif (quit())")
                .with("while (!game.won() && !game", "while (!quit() && !game.won() && !game"));

        assertEverythingPasses();
    }

    @Test
    void aPatchThatCostsOnlyAdviceIsGiven() throws IOException {
        Solution solution = CORRECT.with("void move(String side) {",
                "void move(java.util.function.Supplier<String> side) {\n"
                + "try { move(side.get()); }\ncatch (IllegalArgumentException bad) { move(side); } }\n"
                + "void move(String side) {").with("ask(input::readMoving)", "input::readMoving");

        mended(solution);

        assertThat(passed(CheckId.BAD_MOVE)).as(report()).isTrue();
        assertThat(passed(CheckId.LOGIC_WITHOUT_IO)).isFalse();
    }

    /** It compares with the reference by a plain rule of its own, and not by the proof that it tests. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void ofTwoPlantedMistakesTheOneWithoutARepairMakesNoStepWorse(int number) throws IOException {
        Random random = new Random(new SplittableRandom(number).nextLong());
        List<String> mendable = WITH_A_REPAIR.get(number);
        List<String> other = WITHOUT_A_REPAIR.get(random.nextInt(WITHOUT_A_REPAIR.size()));
        Solution solution = CORRECT.with(mendable.get(0), mendable.get(1)).with(other.get(0), other.get(1));
        List<Script> scripts = Stream.generate(() -> randomGame(random)).limit(30).collect(Collectors.toList());

        String mended = mended(solution);
        List<PlayedGame> before = play(solution.text(), scripts);
        List<PlayedGame> after = play(mended, scripts);

        assertThat(mended).as(report()).isNotEqualTo(solution.text());
        for (int game = 0; game < scripts.size(); game++) {
            assertThat(rightStepsOf(after.get(game))).as(other.get(1) + " " + scripts.get(game))
                    .isGreaterThanOrEqualTo(rightStepsOf(before.get(game)));
        }
    }

    private static Script randomGame(Random random) {
        List<GeneratedGame> games = GeneratedGame.all();
        Script valid = games.get(random.nextInt(games.size())).script();
        int at = random.nextInt(2 * valid.size());
        Script script = Script.on(valid.bridge());
        for (int line = 0; line < valid.size(); line++) {
            if (line == at) {
                script = script.badLines(List.of(List.of("x", "25", "", "r", "u").get(random.nextInt(5))));
            }
            script = line == 0 ? script.length() : script.keys(valid.line(line));
        }
        return script;
    }

    private static int rightStepsOf(PlayedGame game) {
        List<Line> ours = ReferenceGame.transcriptOf(game.script.withoutBadLines()).lines();
        int valid = 0;
        for (int typed = 1; typed <= game.outcome.typed(); typed++) {
            int due = game.script.isBad(typed - 1) ? -1 : ++valid;
            List<String> expected = due < 0 ? List.of("[ERROR]")
                    : factsIn(ours.stream().filter(line -> line.inputsRead == due));
            if (!factsIn(game.replyAt(typed)).equals(expected)) {
                return typed - 1;
            }
        }
        return game.outcome.typed() + (game.isComplete() ? 1 : 0);
    }

    private static List<String> factsIn(Stream<Line> lines) {
        return LineKind.factsIn(lines.map(line -> line.text).collect(Collectors.joining("\n")));
    }

    private List<PlayedGame> play(String source, List<Script> scripts) throws IOException {
        List<SourceFile> sources = List.of(new SourceFile(folder, Solution.FILE, source.getBytes(UTF_8)));
        Path classes = workspace.newFolder();
        Program program = new Program(new ClassPaths(tools, classes).toPlay(sources),
                compile(CompileTask.Subject.MAIN, sources, classes).fileOfClass, false, false);
        try (ChildJvm player = new ChildJvm(workspace, new JavaCommand(GameSession.LIMITS, List.of()))) {
            PlayedGames games = new PlayedGames(new GameSession(player, program, new TimeBudget(Limits.DEFAULT.games)));
            return scripts.stream().map(games::play).collect(Collectors.toList());
        }
    }
}
