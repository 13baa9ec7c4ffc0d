package bridge.check.child;

import java.io.Serializable;

/** What a task is about to do. It may send any number before its reply, and the last outlives a JVM that dies. */
public final class Progress implements Serializable {

    private static final long serialVersionUID = 1L;

    final String step;

    public Progress(String step) {
        this.step = step;
    }
}
