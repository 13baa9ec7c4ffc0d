package bridge.check.child;

import java.io.Serializable;

/** The reply to a task that threw an exception, which is an error of the checker. */
final class TaskError implements Serializable {

    private static final long serialVersionUID = 1L;

    final String cause;

    TaskError(Throwable cause) {
        this.cause = cause.toString();
    }
}
