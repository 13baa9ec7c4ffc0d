package bridge.model;

import java.util.Optional;

/** Keeps the latest status. It is the only part of the game that changes. */
public final class BridgeStatusSaver {

    private BridgeStatus status;

    public BridgeStatus getStatus() {
        if (status == null) {
            throw new IllegalStateException("No game has started");
        }
        return status;
    }

    public Optional<BridgeStatus> findStatus() {
        return Optional.ofNullable(status);
    }

    public void setStatus(BridgeStatus status) {
        this.status = status;
    }
}
