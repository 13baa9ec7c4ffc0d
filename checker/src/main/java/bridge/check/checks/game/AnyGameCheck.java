package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.GeneratedGame;
import bridge.check.games.PlayedGames;
import bridge.check.judging.NotJudged;
import bridge.check.recording.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Generated games go as ours do. A failure is shrunk until no simpler game fails. */
public final class AnyGameCheck extends GameCheck {

    private static final Text RULE = new Text(
            "Every game must print as the examples do: at any length, wherever the player falls, however often.",
            "길이가 얼마든, 어느 칸에서 몇 번을 떨어지든 예시와 같은 형식으로 올바르게 출력해야 합니다.");

    public AnyGameCheck() {
        super(CheckId.ANY_GAME, RULE, List.of(notJudgedUnless(CheckId.EXAMPLES), notJudgedUnless(CheckId.RETRY),
                notJudgedUnless(CheckId.LAST_STEP), notJudgedUnless(CheckId.LONGEST_BRIDGE)));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return firstFailing(GeneratedGame.all(), evidence.games)
                .flatMap(game -> wrongPlay(SameAsReference.LINES,
                        evidence.games.play(shrunk(game, evidence.games).script())));
    }

    // A game that hangs costs seconds each time, and a fault once found must not be lost for lack of time.
    private static GeneratedGame shrunk(GeneratedGame failing, PlayedGames games) {
        if (!games.play(failing.script()).outcome.leavesJvmUsable()) {
            return failing;
        }
        try {
            return firstFailing(failing.simpler(), games).map(simpler -> shrunk(simpler, games)).orElse(failing);
        } catch (NotJudged noTime) {
            return failing;
        }
    }

    private static Optional<GeneratedGame> firstFailing(List<GeneratedGame> candidates, PlayedGames games) {
        List<Script> scripts = candidates.stream().map(GeneratedGame::script).collect(Collectors.toList());
        return games.firstFailure(scripts, SameAsReference.LINES::isMetBy)
                .map(failed -> candidates.get(scripts.indexOf(failed.script)));
    }
}
