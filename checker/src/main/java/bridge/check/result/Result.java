package bridge.check.result;

/** How a check came out. */
public enum Result {
    PASS,
    FAIL,
    SKIPPED
}
