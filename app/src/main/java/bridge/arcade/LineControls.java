package bridge.arcade;

import bridge.model.MovingCommand;
import bridge.terminal.Terminal;
import java.util.List;

/** Plays from whole lines, as a pipe gives them, or a terminal that cannot give single keys. */
final class LineControls implements Controls {

    private final Terminal terminal;
    private final Screen screen;
    private final Round round;

    private Scene scene;

    LineControls(Terminal terminal, Screen screen, Round round) {
        this.terminal = terminal;
        this.screen = screen;
        this.round = round;
        this.scene = Scene.first(round);
    }

    @Override
    public void play() {
        while (!round.isWon()) {
            screen.show(scene);
            TypedLine line = terminal.readLine().map(TypedLine::new).orElse(TypedLine.QUIT);
            if (line.isQuit()) {
                return;
            }
            scene = answer(line);
        }
    }

    private Scene answer(TypedLine line) {
        try {
            act(line);
            return Scene.of(round);
        } catch (NotUnderstood problem) {
            return scene.withError(problem.reason());
        }
    }

    private void act(TypedLine line) {
        if (!round.hasStarted()) {
            round.start(line.asLength());
            return;
        }
        if (round.hasFallen()) {
            retryAndWalk(line.asMovesAfterRetry());
            return;
        }
        round.walk(line.asMoves());
    }

    private void retryAndWalk(List<MovingCommand> moves) {
        round.retry();
        round.walk(moves);
    }
}
