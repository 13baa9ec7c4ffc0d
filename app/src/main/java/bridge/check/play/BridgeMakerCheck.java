package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Script;
import bridge.check.stage.Stop;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The maker turns its generator's numbers into the right cells. */
final class BridgeMakerCheck extends Definition<Games> {

    private static final Text RULE = new Text(
            "BridgeMaker takes one number from its generator for each step: 1 makes U, and 0 makes D.",
            "BridgeMaker는 칸마다 생성기에서 숫자를 하나씩 받아 1이면 U, 0이면 D로 만듭니다.");
    private static final Text WRONG_BRIDGE = new Text(
            "1, 0, 0 makes {0}, not [U, D, D]",
            "1, 0, 0으로 [U, D, D] 대신 다음을 만듭니다: {0}");

    BridgeMakerCheck() {
        super(Check.BRIDGE_MAKER, RULE, List.of(
                PlainGames.BUILDS, notJudgedUnless(Check.PROVIDED_CLASSES, games -> !isMissing(games))));
    }

    @Override
    protected Finding judge(Games games) {
        Game game = call(games);
        if (game.isComplete()) {
            return judgeBridge(game.transcript().lines());
        }
        List<Location> location = game.outcome.stop().location().stream().collect(Collectors.toList());
        return Finding.fail(List.of(Symptoms.of(game, Optional.empty())), location);
    }

    // A crash outside the solution's code means that the class or its method could not be found.
    static boolean isMissing(Games games) {
        Stop stop = call(games).outcome.stop();
        return stop.ending() == Ending.CRASHED && stop.location().isEmpty();
    }

    // Randoms gives the opposite bridge, so a maker that bypasses its generator cannot pass.
    private static Game call(Games games) {
        return games.play(Act.MAKE_BRIDGE, Script.on("DUU"));
    }

    private Finding judgeBridge(List<Line> printed) {
        String made = printed.stream().map(line -> line.text).reduce("", (earlier, later) -> later);
        if (made.equals("[U, D, D]")) {
            return pass();
        }
        return Finding.fail(WRONG_BRIDGE.with(Visible.shortened(made, 60)));
    }
}
