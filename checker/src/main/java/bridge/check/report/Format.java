package bridge.check.report;

/** The forms that a report can take. */
public enum Format {
    TEXT,
    JSON,
    MARKDOWN,
    CSV
}
