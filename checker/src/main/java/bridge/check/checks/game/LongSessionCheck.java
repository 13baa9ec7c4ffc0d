package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.passCountsOnlyIf;

import bridge.check.expectation.Expectation;
import bridge.check.expectation.Headline;
import bridge.check.expectation.ReplayWriter;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.judging.NotJudged;
import bridge.check.recording.EndKind;
import bridge.check.recording.Script;
import bridge.check.transcript.Diff;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.TypedLines;
import bridge.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** A very long game plays through, which it does not if asking again or retrying is a recursion. */
public final class LongSessionCheck extends GameCheck implements Expectation {

    private static final int MANY = 10_000;
    private static final Text RULE = new Text(
            "10,000 bad lines at each question, and 10,000 retries, should play through.",
            "질문마다 잘못된 입력이 10,000번 들어오거나 10,000번 재시도해도 끝까지 진행되는 것이 좋습니다.");
    private static final Text NO_BASIS = new Text(
            "Not judged until this short game ends correctly: {0}",
            "먼저 이 짧은 게임이 올바르게 끝나야 판정할 수 있습니다: {0}");
    private static final Text AS_A_SHORT_ONE = new Text(
            "The same game plays through when it is short. Look for a limit on tries, or for what grows with each try.",
            "같은 게임도 짧으면 끝까지 진행됩니다. 횟수 제한이 있거나, 반복할 때마다 늘어나는 것이 있는지 찾아보세요.");
    private static final List<IntFunction<Script>> SESSIONS = List.of(
            times -> Script.on("UDD").badLines(Collections.nCopies(times, "a")).length().keys("UDD"),
            times -> Script.on("UDD").length().keys("U").badLines(Collections.nCopies(times, "X")).keys("DD"),
            times -> Script.on("UDD").length().keys("UU").badLines(Collections.nCopies(times, "X")).keys("Q"),
            times -> Script.on("UDD").length().keys("DR".repeat(times) + "UDD"));
    private static final Text AFTER = new Text("{0}, on 10,000 {1}", "{1} 10,000번 반복하면: {0}");
    private static final Map<Question, Text> BAD_LINES = Map.of(Question.LENGTH, new Text("bad lengths", "잘못된 길이 입력을"),
            Question.MOVE, new Text("bad moves", "잘못된 이동 입력을"),
            Question.RETRY, new Text("bad answers after a fall", "잘못된 재시도 여부 입력을"));
    private static final Text RETRIES = new Text("retries", "재시도를");

    public LongSessionCheck() {
        super(CheckId.LONG_SESSION, RULE, List.of(
                BUILDS, PLAYS, RESULT_IS_CORRECT, passCountsOnlyIf(CheckId.RETRY)));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return anyFailure(SESSIONS, session -> failureIn(session, evidence.games));
    }

    private Optional<FailedGames> failureIn(IntFunction<Script> session, PlayedGames games) {
        requireAsWithoutBadLines(games.play(session.apply(2)), games);
        return FailedGames.ifUnmet(this, games.play(session.apply(MANY)));
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return game.isComplete();
    }

    @Override
    public Diff diffOf(PlayedGame game) {
        if (game.outcome.ending() == EndKind.OVERFLOWED) {
            return Diff.ofEndingAlone(game);
        }
        return Diff.ofEnding(game);
    }

    @Override
    public Text headlineOf(PlayedGame game) {
        if (game.firstBadLine() == game.script.size()) {
            return AFTER.with(Headline.ofEnding(game), RETRIES);
        }
        return AFTER.with(Headline.ofEnding(game), BAD_LINES.get(Question.askedAt(game.firstBadLine(), game.script)));
    }

    @Override
    public List<Text> hintsFor(PlayedGame game) {
        if (game.outcome.stop().meaning().isPresent()) {
            return List.of();
        }
        return List.of(AS_A_SHORT_ONE);
    }

    @Override
    public List<String> testsOf(PlayedGame game) {
        return List.of(ReplayWriter.playing(game, "assertThat(output().contains(\"최종 게임 결과\")).isTrue();"));
    }

    // What fails after two repeats is another check's finding, and not a matter of endurance.
    private static void requireAsWithoutBadLines(PlayedGame game, PlayedGames games) {
        PlayedGame clean = games.play(game.script.withoutBadLines());
        if (!game.isComplete() || !game.transcript().result().equals(clean.transcript().result())) {
            throw new NotJudged(NO_BASIS.with(TypedLines.of(game.script)));
        }
    }
}
