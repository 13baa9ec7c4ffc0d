package bridge.model;

import java.util.ArrayList;
import java.util.List;

/** One moment of a game: the bridge, the moves of this attempt, and the attempt count. It never changes. */
public final class BridgeStatus {
    private static final int FIRST_ATTEMPT = 1;

    private final Bridge bridge;
    private final List<MovingCommand> moves;
    private final long attempts;

    private BridgeStatus(Bridge bridge, List<MovingCommand> moves, long attempts) {
        this.bridge = bridge;
        this.moves = List.copyOf(moves);
        this.attempts = attempts;
    }

    /** Returns the start of the first attempt at a bridge given as "U" and "D". */
    public static BridgeStatus startOf(List<String> keys) {
        return new BridgeStatus(new Bridge(keys), List.of(), FIRST_ATTEMPT);
    }

    public BridgeStatus afterMove(MovingCommand move) {
        if (needsRestart()) {
            throw new IllegalStateException("The attempt is over");
        }
        List<MovingCommand> movesSoFar = new ArrayList<>(moves);
        movesSoFar.add(move);
        return new BridgeStatus(bridge, movesSoFar, attempts);
    }

    public BridgeStatus afterRetry() {
        if (!hasFallen()) {
            throw new IllegalStateException("Only a fall can be retried");
        }
        return new BridgeStatus(bridge, List.of(), attempts + 1);
    }

    public GameStatus gameStatus() {
        if (!moves.isEmpty() && !heldAt(moves.size() - 1)) {
            return GameStatus.FAIL;
        }
        if (moves.size() == bridge.length()) {
            return GameStatus.SUCCESS;
        }
        return GameStatus.IN_PROGRESS;
    }

    public boolean isInProgress() {
        return gameStatus() == GameStatus.IN_PROGRESS;
    }

    /** Tells whether the attempt is over, by a win or a fall, so that play can go on only from the start. */
    public boolean needsRestart() {
        return !isInProgress();
    }

    public boolean hasFallen() {
        return gameStatus() == GameStatus.FAIL;
    }

    public boolean hasCrossed() {
        return gameStatus() == GameStatus.SUCCESS;
    }

    /** Tells whether a move was made in this attempt or an earlier one. */
    public boolean hasMoved() {
        return !moves.isEmpty() || attempts > FIRST_ATTEMPT;
    }

    /** Tells whether the cell chosen at a step, counted from 0, held. */
    public boolean heldAt(int step) {
        return bridge.holds(step, moves.get(step));
    }

    public List<MovingCommand> moves() {
        return moves;
    }

    public long attempts() {
        return attempts;
    }
}
