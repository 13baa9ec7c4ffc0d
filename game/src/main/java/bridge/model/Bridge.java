package bridge.model;

import java.util.ArrayList;
import java.util.List;

/** The cell that holds at each step. A bridge of a wrong length cannot be made. */
final class Bridge {
    private final BridgeSize size;
    private final List<MovingCommand> safeCells = new ArrayList<>();

    Bridge(List<String> keys) {
        this.size = BridgeSize.of(keys.size());
        for (String key : keys) {
            safeCells.add(MovingCommand.from(key));
        }
    }

    boolean holds(int step, MovingCommand cell) {
        return safeCells.get(step) == cell;
    }

    int length() {
        return size.steps();
    }
}
