package camp.nextstep.edu.missionutils.test;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.commons.util.ExceptionUtils;

/** A test on a thread of its own. Only its computing and its sleep count, so a busy machine does not fail it. */
final class TimedRun {

    private static final Duration TICK = Duration.ofMillis(20);

    private final Thread thread;

    private final CompletableFuture<Void> end = new CompletableFuture<>();

    private Duration asleep = Duration.ZERO;
    private int ticks;

    TimedRun(Executable test) {
        this.thread = new Thread(() -> execute(test));
        thread.setDaemon(true);
    }

    /** Throws whatever the test throws. */
    void finishWithin(Duration limit) {
        thread.start();
        while (!endsWithinATick()) {
            if (isOver(limit)) {
                throw timedOut(limit);
            }
        }
    }

    private void execute(Executable test) {
        try {
            test.execute();
            end.complete(null);
        } catch (Throwable thrown) {
            end.completeExceptionally(new CompletionException(thrown));
        }
    }

    private boolean endsWithinATick() {
        try {
            end.get(TICK.toNanos(), TimeUnit.NANOSECONDS);
            return true;
        } catch (ExecutionException failed) {
            throw ExceptionUtils.throwAsUncheckedException(failed.getCause());
        } catch (InterruptedException | TimeoutException notYet) {
            return false;
        }
    }

    // Most tests end long before their limit, and need not load what measures a thread.
    private boolean isOver(Duration limit) {
        if (thread.getState() != Thread.State.RUNNABLE) {
            asleep = asleep.plus(TICK);
        }
        ticks++;
        return TICK.multipliedBy(2L * ticks).compareTo(limit) >= 0 && asleep.plus(computed()).compareTo(limit) >= 0;
    }

    private Duration computed() {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
    }

    private AssertionError timedOut(Duration limit) {
        AssertionError error = new AssertionError("execution timed out after " + limit.toMillis() + " ms");
        error.setStackTrace(thread.getStackTrace());
        thread.interrupt();
        return error;
    }
}
