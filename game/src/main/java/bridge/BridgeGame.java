package bridge;

import bridge.model.BridgeStatus;
import bridge.model.BridgeStatusSaver;
import bridge.model.MovingCommand;

/** The game as a player acts on it: start, move, retry. It reads and prints nothing. */
public final class BridgeGame {

    private final BridgeMaker maker;
    private final BridgeStatusSaver saver;

    public BridgeGame(BridgeMaker maker, BridgeStatusSaver saver) {
        this.maker = maker;
        this.saver = saver;
    }

    /** Begins the first attempt at a new bridge. */
    public void start(int size) {
        saver.setStatus(BridgeStatus.startOf(maker.makeBridge(size)));
    }

    public void move(MovingCommand command) {
        saver.setStatus(status().afterMove(command));
    }

    /** Begins the next attempt at the same bridge. */
    public void retry() {
        saver.setStatus(status().afterRetry());
    }

    /** Returns how the game stands, or throws {@link IllegalStateException} before the start. */
    public BridgeStatus status() {
        return saver.getStatus();
    }

    public boolean hasStarted() {
        return !saver.isEmpty();
    }
}
