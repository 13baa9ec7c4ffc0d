package bridge.check.recording;

/** How a game came to its end. */
public enum EndKind {
    RETURNED(true),
    EXITED(true),
    /** It read past the last line of the script. */
    WAITING(true),
    CRASHED(true),
    OVERFLOWED(false),
    OUT_OF_MEMORY(false),
    FLOODED(true),
    /** It kept reading after the end of input. */
    KEPT_READING(true),
    /** It computed for a long time without a read. */
    STUCK(false),
    /** The JVM vanished without a word, as after {@code Runtime.halt}. */
    DIED(false),
    /** The solution's time was used up, which says nothing about this game. */
    OUT_OF_TIME(false),
    /** It slept or waited for a long time without a read. */
    ASLEEP(false);

    private final boolean leavesJvmUsable;

    EndKind(boolean leavesJvmUsable) {
        this.leavesJvmUsable = leavesJvmUsable;
    }

    boolean leavesJvmUsable() {
        return leavesJvmUsable;
    }

    /** A {@code System.exit} is an orderly end here, because another check reports it. */
    public boolean isOrderly() {
        return this == RETURNED || this == EXITED;
    }
}
