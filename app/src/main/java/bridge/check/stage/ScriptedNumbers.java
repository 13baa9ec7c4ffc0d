package bridge.check.stage;

/** The random numbers that make a script's bridge, however early or often a solution draws them. */
final class ScriptedNumbers {

    private final String bridge;

    private long drawn;
    private boolean retried;
    private boolean used;
    private boolean redrawn;

    ScriptedNumbers(String bridge) {
        this.bridge = bridge;
    }

    /** Forgets what was drawn for a length that turned out to be bad. */
    void rewind() {
        drawn = 0;
    }

    void noteRetry() {
        retried = true;
    }

    /** A bridge made again after a retry comes out as the opposite one, so that the mistake always shows. */
    int next() {
        used = true;
        redrawn |= retried && drawn >= bridge.length();
        int number = "DU".indexOf(bridge.charAt((int) (drawn++ % bridge.length())));
        if (redrawn) {
            return 1 - number;
        }
        return number;
    }

    boolean wereUsed() {
        return used;
    }

    boolean wereRedrawn() {
        return redrawn;
    }
}
