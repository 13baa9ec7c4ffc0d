package bridge.model;

/** The length of a bridge, in steps. */
public final class BridgeSize {
    public static final int MIN = 3;
    public static final int MAX = 20;

    private final int steps;

    private BridgeSize(int steps) {
        this.steps = steps;
    }

    public static BridgeSize of(int steps) {
        return from(String.valueOf(steps));
    }

    public static BridgeSize from(String digits) {
        if (!accepts(digits)) {
            throw new BadValueException("Not a length from " + MIN + " to " + MAX, digits);
        }
        return new BridgeSize(Integer.parseInt(digits));
    }

    // Integer.parseInt alone would also accept "+3", "03" and the digits of other scripts.
    public static boolean accepts(String digits) {
        for (int steps = MIN; steps <= MAX; steps++) {
            if (String.valueOf(steps).equals(digits)) {
                return true;
            }
        }
        return false;
    }

    public int steps() {
        return steps;
    }
}
