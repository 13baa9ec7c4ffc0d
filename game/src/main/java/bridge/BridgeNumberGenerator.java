package bridge;

/** Decides the steps of a bridge: 1 when the upper cell holds, 0 when the lower one does. */
@FunctionalInterface
public interface BridgeNumberGenerator {

    int generate();
}
