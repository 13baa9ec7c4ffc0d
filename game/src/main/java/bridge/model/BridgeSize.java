package bridge.model;

import java.util.ArrayList;
import java.util.List;

/** The length of a bridge: 3 to 20 steps. */
public final class BridgeSize {

    public static final int MIN = 3;
    public static final int MAX = 20;

    // Integer.parseInt alone would also accept "+3", "03" and the digits of other scripts.
    private static final List<String> SPELLINGS = spellEverySize();

    private final int steps;

    private BridgeSize(int steps) {
        this.steps = steps;
    }

    public static BridgeSize of(int steps) {
        return from(Integer.toString(steps));
    }

    public static BridgeSize from(String digits) {
        if (!SPELLINGS.contains(digits)) {
            throw new BadValueException(digits, SPELLINGS);
        }
        return new BridgeSize(Integer.parseInt(digits));
    }

    private static List<String> spellEverySize() {
        List<String> spellings = new ArrayList<>();
        for (int steps = MIN; steps <= MAX; steps++) {
            spellings.add(Integer.toString(steps));
        }
        return spellings;
    }

    public int steps() {
        return steps;
    }
}
