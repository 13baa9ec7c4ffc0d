package bridge.model;

import java.util.regex.Pattern;

/** The length of a bridge: 3 to 20 steps. */
public final class BridgeSize {
    public static final int MIN = 3;
    public static final int MAX = 20;
    // Integer.parseInt alone would also accept "+3", "03" and the digits of other scripts.
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[1-9][0-9]?");

    private final int steps;

    private BridgeSize(int steps) {
        this.steps = steps;
    }

    public static BridgeSize of(int steps) {
        if (steps < MIN || steps > MAX) {
            throw new IllegalArgumentException("Not a length from 3 to 20: " + steps);
        }
        return new BridgeSize(steps);
    }

    public static BridgeSize from(String digits) {
        if (!PLAIN_NUMBER.matcher(digits).matches()) {
            throw new IllegalArgumentException("Not a plain number: " + digits);
        }
        return of(Integer.parseInt(digits));
    }

    public int steps() {
        return steps;
    }
}
