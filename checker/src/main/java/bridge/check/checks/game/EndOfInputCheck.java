package bridge.check.checks.game;

import bridge.check.causes.EndlessLoopCauseFinder;
import bridge.check.expectation.BadInputWords;
import bridge.check.expectation.Expectation;
import bridge.check.expectation.Headline;
import bridge.check.expectation.ReplayWriter;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.recording.Script;
import bridge.check.transcript.Diff;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;

/** Input may end at any of the three questions. */
public final class EndOfInputCheck extends GameCheck implements Expectation {

    private static final Text RULE = new Text(
            "When input ends, as after Ctrl-D, the program should end too, with no stack trace and no endless loop.",
            "Ctrl-D 등으로 입력이 끝나면 스택 트레이스나 무한 반복 없이 프로그램도 끝나는 것이 좋습니다.");
    private static final Text LOOPS = new Text("Loops forever when input ends", "입력이 끝나면 무한히 반복합니다");
    private static final Text THROWS = new Text(
            "Ends with a stack trace when input ends, which is harmless to the course's tests",
            "입력이 끝나면 스택 트레이스와 함께 종료됩니다. 과제의 테스트에는 지장이 없습니다");
    private static final Text CATCH_THE_END = new Text(
            "Catch NoSuchElementException outside your loops.", "NoSuchElementException을 반복문 밖에서 잡아주세요.");
    private static final Script START = Script.on("UDD");

    public EndOfInputCheck() {
        super(CheckId.END_OF_INPUT, RULE, List.of(BUILDS, PLAYS));
    }

    // An endless loop at a later question matters more than an exception at the first.
    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return Stream.of(START, START.length(), START.length().keys("UU"))
                .flatMap(script -> FailedGames.ifUnmet(this, evidence.games.play(script.thenEndOfInput())).stream())
                .min(Comparator.comparing(failed -> !failed.game.loopsAtTheEndOfInput()))
                .map(failed -> failed.explainedBy(EndlessLoopCauseFinder::causeOf));
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return game.outcome.ending().isOrderly();
    }

    @Override
    public Diff diffOf(PlayedGame game) {
        return Diff.ofEnding(game);
    }

    @Override
    public Text headlineOf(PlayedGame game) {
        if (game.loopsAtTheEndOfInput()) {
            return LOOPS;
        }
        if (letsTheEndEscape(game)) {
            return THROWS;
        }
        return Headline.ofEnding(game);
    }

    @Override
    public List<Text> hintsFor(PlayedGame game) {
        if (game.loopsAtTheEndOfInput()) {
            return List.of(BadInputWords.CATCH_LESS);
        }
        if (letsTheEndEscape(game)) {
            return List.of(CATCH_THE_END);
        }
        return List.of();
    }

    @Override
    public List<String> testsOf(PlayedGame game) {
        return List.of(ReplayWriter.onBridgeOf(game,
                "assertThatCode(() -> " + ReplayWriter.callOfRun(game.script) + ").doesNotThrowAnyException();"));
    }

    private static boolean letsTheEndEscape(PlayedGame game) {
        return game.outcome.stop().exception().startsWith(NoSuchElementException.class.getName());
    }
}
