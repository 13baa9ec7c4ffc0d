package bridge.check.finding;

/** How a check came out. */
public enum Status {
    PASS,
    FAIL,
    SKIPPED
}
