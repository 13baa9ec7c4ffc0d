package bridge.arcade;

import bridge.model.MovingCommand;
import bridge.terminal.Terminal;
import java.util.List;

/** Plays from whole lines, as a pipe gives them, or a terminal that cannot give single keys. */
final class LineControls extends Controls<TypedLine> {

    private final Terminal terminal;

    LineControls(Terminal terminal, Screen screen, Round round) {
        super(screen, round);
        this.terminal = terminal;
    }

    @Override
    TypedLine read() {
        return terminal.readLine().map(TypedLine::new).orElse(TypedLine.QUIT);
    }

    @Override
    boolean quits(TypedLine line) {
        return line.isQuit();
    }

    @Override
    Scene after(TypedLine line, Scene shown) {
        act(line);
        return Scene.of(round);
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
