package bridge.check.process;

import java.io.Serializable;

/** How far a task has come. It may send any number before its reply, and the last outlives a JVM that dies. */
public final class Progress implements Serializable {

    private static final long serialVersionUID = 1L;

    final Serializable step;

    public Progress(Serializable step) {
        this.step = step;
    }
}
