package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges the assignment's two example games, and the bridge maker that they rest on. */
final class Examples {

    static final Script WIN_AFTER_RETRY = Script.on("UDD").length().keys("UU R UDD");
    static final Script QUIT = Script.on("UDD").length().keys("UU Q");

    private static final String MADE = "[U, D, D]";
    private static final Text WRONG_BRIDGE = new Text(
            "1, 0, 0 makes {0}, not [U, D, D]",
            "1, 0, 0으로 [U, D, D] 대신 다음을 만듭니다: {0}");
    private static final Text UNSCRIPTED = new Text("Uses other random numbers", "다른 난수를 씁니다");

    private final Sitting sitting;

    Examples(Sitting sitting) {
        this.sitting = sitting;
    }

    Finding judge(Check check, Function<Transcript, List<Line>> reading) {
        return Trials.judge(check, Stream.of(QUIT, WIN_AFTER_RETRY),
                script -> faultIn(sitting.play(script), reading).map(Fault::finding));
    }

    // Randoms gives the opposite bridge, so a maker that bypasses its generator cannot pass.
    Finding judgeMaker() {
        Script script = Script.on("DUU");
        Game game = new Game(script, sitting.run(new Scenario(Act.MAKE_BRIDGE, script)));
        if (game.isComplete()) {
            return judgeBridge(game.transcript().lines());
        }
        return game.skipIfOutOfTime().orElse(judgeUnmade(game));
    }

    private static Finding judgeBridge(List<Line> printed) {
        String made = printed.stream().map(line -> line.text).reduce("", (earlier, later) -> later);
        if (made.equals(MADE)) {
            return Finding.pass(Check.BRIDGE_MAKER);
        }
        return Finding.fail(WRONG_BRIDGE.with(Visible.shortened(made, 60)));
    }

    // A crash outside the solution's code means that the class or its method could not be found.
    private static Finding judgeUnmade(Game game) {
        List<Location> location = game.outcome.stop().location().stream().collect(Collectors.toList());
        if (game.outcome.ending() == Ending.CRASHED && location.isEmpty()) {
            return Finding.skipUntil(Check.PROVIDED_CLASSES);
        }
        return Finding.fail(List.of(Symptoms.of(game, Optional.empty())), location);
    }

    // A bridge that the script does not decide could match by chance, and the report must not depend on chance.
    private static Optional<Fault> faultIn(Game game, Function<Transcript, List<Line>> reading) {
        return Fault.unless(game, reading.apply(Reference.transcriptOf(game.script)), reading.apply(game.transcript()))
                .or(() -> Optional.of(game).filter(Causes::ignoresRandoms).map(Examples::unscripted));
    }

    private static Fault unscripted(Game game) {
        return new Fault(game).named(UNSCRIPTED);
    }
}
