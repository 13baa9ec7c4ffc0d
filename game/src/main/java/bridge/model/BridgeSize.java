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
        if (!isInRange(steps)) {
            throw new BadValueException("Not a length from " + MIN + " to " + MAX, String.valueOf(steps));
        }
        return new BridgeSize(steps);
    }

    public static BridgeSize from(String digits) {
        if (!isPlainNumber(digits)) {
            throw new BadValueException("Not a plain number", digits);
        }
        return of(Integer.parseInt(digits));
    }

    public static boolean accepts(String digits) {
        return isPlainNumber(digits) && isInRange(Integer.parseInt(digits));
    }

    // Integer.parseInt alone would also accept "+3", "03" and the digits of other scripts. Nine digits fit an int.
    private static boolean isPlainNumber(String digits) {
        return digits.matches("[1-9][0-9]{0,8}");
    }

    private static boolean isInRange(int steps) {
        return steps >= MIN && steps <= MAX;
    }

    public int steps() {
        return steps;
    }
}
