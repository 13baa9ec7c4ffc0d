package bridge;

import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a bridge from one generated number for each step. */
public final class BridgeMaker {

    private final BridgeNumberGenerator bridgeNumberGenerator;

    public BridgeMaker(BridgeNumberGenerator bridgeNumberGenerator) {
        this.bridgeNumberGenerator = bridgeNumberGenerator;
    }

    /**
     * Returns the cell that holds at each step, as "U" or "D".
     *
     * @throws IllegalArgumentException unless the size is from 3 to 20
     */
    public List<String> makeBridge(int size) {
        return Stream.generate(bridgeNumberGenerator::generate)
                .limit(BridgeSize.of(size).steps())
                .map(number -> MovingCommand.ofNumber(number).key())
                .collect(Collectors.toList());
    }
}
