package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.run.NotJudged;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Generated games go as ours do. A failure is shrunk until no simpler game fails. */
final class AnyGameCheck extends GameCheck {

    private static final Text RULE = new Text(
            "Every game must print as the examples do: at any length, wherever the player falls, however often.",
            "길이가 얼마든, 어느 칸에서 몇 번을 떨어지든 예시와 같은 형식으로 올바르게 출력해야 합니다.");

    AnyGameCheck() {
        super(Check.ANY_GAME, RULE, List.of(notJudgedUnless(Check.EXAMPLES), notJudgedUnless(Check.RETRY),
                notJudgedUnless(Check.LAST_STEP), notJudgedUnless(Check.LONGEST_BRIDGE)));
    }

    @Override
    Optional<Fault> faultIn(Games games) {
        return firstFailing(GeneratedGames.all(), games)
                .flatMap(plan -> RightOutput.LINES.faultIn(games.play(shrunk(plan, games).script())));
    }

    // A game that hangs costs seconds each time, and a fault once found must not be lost for lack of time.
    private static Plan shrunk(Plan failing, Games games) {
        if (!games.play(failing.script()).outcome.leavesJvmUsable()) {
            return failing;
        }
        try {
            return firstFailing(failing.simpler(), games).map(simpler -> shrunk(simpler, games)).orElse(failing);
        } catch (NotJudged noTime) {
            return failing;
        }
    }

    private static Optional<Plan> firstFailing(List<Plan> plans, Games games) {
        List<Script> scripts = plans.stream().map(Plan::script).collect(Collectors.toList());
        return games.firstFault(scripts, RightOutput.LINES).map(fault -> plans.get(scripts.indexOf(fault.game.script)));
    }
}
