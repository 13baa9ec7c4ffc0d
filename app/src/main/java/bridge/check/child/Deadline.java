package bridge.check.child;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A moment by which work must be over. */
public final class Deadline {

    private static final Duration POLL = Duration.ofMillis(1);

    private final long nanos;

    private Deadline(long nanos) {
        this.nanos = nanos;
    }

    public static Deadline after(Duration duration) {
        return new Deadline(System.nanoTime() + duration.toNanos());
    }

    public Duration left() {
        return Duration.ofNanos(nanos - System.nanoTime());
    }

    public boolean hasPassed() {
        return left().isNegative();
    }

    /** Waits until the condition holds or this deadline has passed. */
    public void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean() && !hasPassed()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }
}
