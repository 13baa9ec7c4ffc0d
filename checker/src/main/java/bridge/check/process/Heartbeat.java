package bridge.check.process;

import java.io.Serializable;

/** The processor time that a child has used. It measures that itself, since macOS tells no other process. */
final class Heartbeat implements Serializable {

    private static final long serialVersionUID = 1L;

    final long nanos;

    Heartbeat(long nanos) {
        this.nanos = nanos;
    }
}
