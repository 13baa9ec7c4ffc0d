package bridge.check.child;

import bridge.check.run.NotJudged;
import java.io.IOException;
import java.io.Serializable;
import java.util.Objects;
import java.util.stream.Stream;

/** The reply to a task that threw an exception, which is no fault of the solution. */
final class TaskError implements Serializable {

    private static final long serialVersionUID = 1L;

    final String cause;

    private final String failedWrite;

    // A task reads only what the checker has put into the workspace, so a failure with a file is one of writing.
    TaskError(Throwable thrown) {
        this.cause = thrown.toString();
        this.failedWrite = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .filter(IOException.class::isInstance).findFirst().map(Workspace::reasonFor).orElse(null);
    }

    NotJudged reason() {
        if (failedWrite != null) {
            return new NotJudged(Workspace.CANNOT_WRITE.with(failedWrite));
        }
        return NotJudged.byOurError(cause);
    }
}
