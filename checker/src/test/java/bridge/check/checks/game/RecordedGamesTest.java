package bridge.check.checks.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bridge.check.Checks;
import bridge.check.causes.RepairTrials;
import bridge.check.explanation.GameEvidence;
import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Replay;
import bridge.check.games.GeneratedGame;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.games.SolutionRunner;
import bridge.check.judging.Check;
import bridge.check.judging.Runner;
import bridge.check.recording.Recordings;
import bridge.check.recording.Scenario;
import bridge.check.recording.Script;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The judging of games, on records alone: no compiler, and no solution runs. */
class RecordedGamesTest {

    private static final String ASK_MOVE = "이동할 칸을 선택해주세요. (위: U, 아래: D)\n";

    private final List<Scenario> played = new ArrayList<>();

    private Findings findings;

    @Test
    void rightGamesPassEveryCheckAndOnlyTheBadValuesOfErrorTypeAreTraced() {
        judge((printed, script, typed) -> printed, Checks.ofGames());

        assertThat(Stream.of(CheckId.values()).filter(findings::passed)).hasSize(Checks.ofGames().size() + 1);
        assertThat(played).doesNotHaveDuplicates().filteredOn(scenario -> scenario.equals(scenario.traced()))
                .flatExtracting(Scenario::scripts)
                .isSubsetOf(Stream.of(Question.values()).map(Question::withFirstBadValue).toArray(Script[]::new));
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("시작합니다.\n\n", "시작합니다.", "Two lines run together"),
                arguments("(?s)^(다리 건너기.*?\n\n)(.*)", "$2$1", "A line comes at the wrong moment"),
                arguments("최종 게임 결과", "\033[1m$0\033[0m", "Colour codes count as output"),
                arguments("(\\[ .*\n)(\\[ .*\n)", "$2$1", "The rows are swapped"),
                arguments(" \\| ", "|", "A row is \"[ \""),
                arguments("(결과\n.*)X", "$1O", "The final map must be the same"),
                arguments("X", "O", "A map shows each move of the current attempt"),
                arguments("횟수: 1", "횟수: 0", "The count is 1 for the first attempt"),
                arguments(": 실패", ": false", "The verdict is success after crossing"),
                arguments("입력해주세요", "입력해 주세요", "Only the spaces differ"),
                arguments("선택해주세요", "선택하세요", "The wording differs"),
                arguments("다리 건너기.*", "", "Print the welcome line once"),
                arguments("(?s)최종.*", "", "Print the final result whenever the game ends"),
                arguments("(결과\n).*\n.*\n", "$1", "The final result shows the last map again"),
                arguments("^\\[ .*X.*\n.*\n", "", "Print the map after every move"),
                arguments("총 시도.*", "", "The final result has four parts"),
                arguments("다리의 길이를.*", "", "Print the question before each read"),
                arguments("^이동할", "다리 건너기 게임을 시작합니다.\n$0", "The welcome line belongs at the very start"),
                arguments("(?s)최종.*", "$0$0", "A line is printed twice"),
                arguments("^\n이동할", "3$0", "prints the input back"),
                arguments("^\n이동할", "[U, D, D]$0", "a print left from debugging"),
                arguments("총 시도.*", "$0\n감사합니다!", "the assignment's output does not have"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("mistakes")
    void aCommonMistakeGetsItsHintAndNoOther(String pattern, String replacement, String hint) {
        assertThat(examples(pattern, replacement).remedy().hints()).singleElement()
                .satisfies(only -> assertThat(only.in(Language.ENGLISH)).contains(hint));
    }

    @Test
    void aMissingLineIsShownBetweenItsNeighbours() {
        assertThat(details(examples("(결과\n).*\n.*\n", "$1"))).isEqualTo(String.join("\n",
                "  game      bridge UDD, typed 3 U U Q",
                "> typed     Q",
                "            최종 게임 결과",
                "- missing   [ O | X ]",
                "- missing   [   |   ]",
                "            게임 성공 여부: 실패"));
    }

    @Test
    void aQuestionAfterAWinIsNoMissingResult() {
        Finding finding = examples("(?s)최종 게임 결과.*성공\n.*", "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n");
        assertThat(finding.remedy().hints()).singleElement()
                .satisfies(only -> assertThat(only.in(Language.ENGLISH)).contains("Ask that only after a fall"));
    }

    @Test
    void aResultPrintedTwiceIsExtra() {
        assertThat(details(examples("(?s)최종.*", "$0$0")))
                .contains("+ extra     최종 게임 결과\n+ extra     [ O | X ]").doesNotContain("- ");
    }

    @Test
    void oneRunShowsEveryDistinctTypoOnce() {
        Finding finding = examples("해주세요", "해 주세요");

        assertThat(details(finding).lines().filter(line -> line.startsWith("+ printed"))).containsExactly(
                "+ printed   다리의·길이를·입력해·주세요.",
                "+ printed   이동할·칸을·선택해·주세요.·(위:·U,·아래:·D)",
                "+ printed   게임을·다시·시도할지·여부를·입력해·주세요.·(재시도:·R,·종료:·Q)");
    }

    @Test
    void aMissingEmptyLineIsOnlyAdvice() {
        judge((printed, script, typed) -> printed.replace("시작합니다.\n", "시작합니다."),
                List.of(new ExamplesCheck(), new WhitespaceCheck()));

        assertThat(findings.passed(CheckId.EXAMPLES)).isTrue();
        assertThat(details(findings.of(CheckId.WHITESPACE))).contains("- missing   (empty line)");
        assertThat(findings.of(CheckId.WHITESPACE).remedy().hints().get(0).in(Language.ENGLISH))
                .startsWith("An empty line");
    }

    @Test
    void aFaultOnLongBridgesIsShrunkToTheShortestGameThatShowsIt() {
        Replay replay = anyGame((printed, script, typed) ->
                script.bridge().length() >= 13 ? printed.replace(ASK_MOVE, "") : printed);

        assertThat(replay.bridge()).hasSize(13);
        assertThat(replay.typed()).hasSize(3).endsWith("Q");
    }

    @Test
    void aFaultAfterManyAttemptsIsShrunkToFallsOnTheFirstStep() {
        Replay replay = anyGame((printed, script, typed) -> printed.replaceAll("횟수: \\d(\\d)", "횟수: $1"));

        assertThat(replay.bridge()).hasSize(3);
        assertThat(String.join("", replay.typed())).matches("3([UD]R){9}[UD]Q");
    }

    @Test
    void theGeneratedGamesCoverEveryLengthAndEveryFallOnShortBridges() {
        List<Script> scripts = GeneratedGame.all().stream().map(GeneratedGame::script)
                .collect(Collectors.toList());

        assertThat(scripts.stream().map(script -> script.bridge().length()).distinct()).hasSize(18);
        assertThat(scripts.stream().filter(script -> script.bridge().length() <= 4).distinct().count())
                .isGreaterThanOrEqualTo(8 * 3 * 2 + 16 * 4 * 2);
        assertThat(scripts).anyMatch(script -> Collections.frequency(script.lines(), "R") >= 12)
                .isEqualTo(GeneratedGame.all().stream().map(GeneratedGame::script)
                        .collect(Collectors.toList()));
    }

    @ParameterizedTest
    @CsvSource({"BAD_LENGTH, -1", "BAD_LENGTH, 0", "BAD_LENGTH, 57", "BAD_LENGTH, 100", "BAD_LENGTH, |",
        "BAD_MOVE, ','", "BAD_MOVE, DD", "BAD_RETRY, QQ", "BAD_RETRY, |", "BAD_RETRY, D", "BAD_LENGTH, %",
        "BAD_LENGTH, 4294967299", "BAD_LENGTH, 2147483648", "BAD_MOVE, 3"})
    void theOneValueThatGetsNoErrorIsNamed(CheckId check, String value) {
        judge((printed, script, typed) -> script.line(typed - 1).equals(value) ? printed.replace("[ERROR]", "")
                : printed, List.of(new BadLengthCheck(), new BadMoveCheck(), new BadRetryCheck()));

        assertThat(findings.of(check).message().in(Language.ENGLISH)).isEqualTo("Prints no [ERROR] for \"%s\"", value);
    }

    @Test
    void aBadMoveIsTriedAfterARetryToo() {
        judge((printed, script, typed) -> script.line(typed - 2).equals("R") && !script.isBad(typed - 2)
                ? printed.replace("[ERROR]", "") : printed, List.of(new BadMoveCheck()));

        assertThat(findings.of(CheckId.BAD_MOVE).remedy().replay().orElseThrow().typed()).containsSequence("R", "X");
    }

    @Test
    void nothingIsDemandedOfValuesThatAFairReadingAccepts() {
        judge((printed, script, typed) -> printed, Checks.ofGames());

        assertThat(played.stream().flatMap(scenario -> scenario.scripts().stream())
                .flatMap(script -> script.lines().stream()).distinct())
                .contains("21", "99").noneMatch(line -> line.matches("\\s+\\S.*|.*\\S\\s+|0\\d+|\\+.*"));
    }

    @Test
    void scriptsThatDifferOnlyInWhichLinesAreBadAreDifferentGames() {
        Script start = Script.on("UDD").length();

        assertThat(start.badLines(List.of("U"))).isNotEqualTo(start.keys("U"));
    }

    private Replay anyGame(Recordings.Edit edit) {
        judge(edit, List.of(new AnyGameCheck()));
        return findings.of(CheckId.ANY_GAME).remedy().replay().orElseThrow();
    }

    private Finding examples(String pattern, String replacement) {
        judge((printed, script, typed) -> printed.replaceAll(pattern, replacement), List.of(new ExamplesCheck()));
        return findings.of(CheckId.EXAMPLES);
    }

    private void judge(Recordings.Edit edit, List<Check<GameEvidence>> checks) {
        findings = new Findings();
        SolutionRunner runner = scenario -> {
            played.add(scenario);
            return new Recordings(edit).of(scenario);
        };
        CompileResult source = new CompileResult(findings);
        findings.add(CheckId.COMPILES, Finding.pass(CheckId.COMPILES));
        GameEvidence evidence = new GameEvidence(new PlayedGames(runner), List.of(), source, findings,
                new RepairTrials(Optional.empty()));
        new Runner(findings).add(checks, evidence).judge();
    }

    private static String details(Finding finding) {
        return Text.join("\n", Detail.linesOf(finding.evidence())).in(Language.ENGLISH);
    }
}
