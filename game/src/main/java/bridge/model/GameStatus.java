package bridge.model;

/** How an attempt stands. */
public enum GameStatus {
    SUCCESS,
    IN_PROGRESS,
    FAIL
}
