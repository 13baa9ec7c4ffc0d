package bridge.model;

import java.util.List;
import java.util.stream.Collectors;

/** The cell that holds at each step. A bridge of a wrong length cannot be made. */
final class Bridge {
    private final BridgeSize size;
    private final List<MovingCommand> safeCells;

    Bridge(List<String> keys) {
        this.size = BridgeSize.of(keys.size());
        this.safeCells = keys.stream().map(MovingCommand::from).collect(Collectors.toList());
    }

    boolean holds(int step, MovingCommand cell) {
        return safeCells.get(step) == cell;
    }

    int length() {
        return size.steps();
    }
}
