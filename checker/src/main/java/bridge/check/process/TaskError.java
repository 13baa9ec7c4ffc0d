package bridge.check.process;

import bridge.check.finding.Finding;
import bridge.check.judging.NotJudged;
import java.io.IOException;
import java.io.Serializable;
import java.util.Objects;
import java.util.stream.Stream;

/** The reply to a task that threw an exception, which is no fault of the solution. */
final class TaskError implements Serializable {

    private static final long serialVersionUID = 1L;

    final Finding skip;

    // A task reads only what the checker has put into the workspace, so a failure with a file is one of writing.
    TaskError(Throwable thrown) {
        this.skip = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).filter(IOException.class::isInstance)
                .findFirst().map(NotJudged::byFailedWrite).orElseGet(() -> NotJudged.byOurError(thrown)).finding();
    }
}
