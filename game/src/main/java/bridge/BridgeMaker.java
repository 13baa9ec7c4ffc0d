package bridge;

import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import java.util.ArrayList;
import java.util.List;

/** Makes a bridge from one generated number for each step. */
public final class BridgeMaker {

    private final BridgeNumberGenerator bridgeNumberGenerator;

    public BridgeMaker(BridgeNumberGenerator bridgeNumberGenerator) {
        this.bridgeNumberGenerator = bridgeNumberGenerator;
    }

    /**
     * Returns the cell that holds at each step, as "U" or "D".
     *
     * @throws IllegalArgumentException unless the size is a valid {@link BridgeSize}
     */
    public List<String> makeBridge(int size) {
        int steps = BridgeSize.of(size).steps();
        List<String> bridge = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            bridge.add(MovingCommand.ofNumber(bridgeNumberGenerator.generate()).key());
        }
        return bridge;
    }
}
