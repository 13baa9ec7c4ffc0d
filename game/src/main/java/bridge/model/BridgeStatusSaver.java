package bridge.model;

/** Keeps the latest status. It is the only part of the game that changes. */
public final class BridgeStatusSaver {

    private BridgeStatus status;

    public BridgeStatus getStatus() {
        if (isEmpty()) {
            throw new IllegalStateException("No game has started");
        }
        return status;
    }

    public boolean isEmpty() {
        return status == null;
    }

    public void setStatus(BridgeStatus status) {
        this.status = status;
    }
}
