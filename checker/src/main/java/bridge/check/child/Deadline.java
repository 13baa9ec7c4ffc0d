package bridge.check.child;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** A moment by which work must be over, on the wall clock or on another. */
public final class Deadline {

    private static final Duration POLL = Duration.ofMillis(1);
    private static final Duration WALL_CLOCK_CAP = Duration.ofMinutes(5);

    private final LongSupplier clock;
    private final long nanos;

    private Deadline(LongSupplier clock, long nanos) {
        this.clock = clock;
        this.nanos = nanos;
    }

    public static Deadline after(Duration duration) {
        return after(duration, System::nanoTime);
    }

    /** The clock counts nanoseconds. */
    static Deadline after(Duration duration, LongSupplier clock) {
        return new Deadline(clock, clock.getAsLong() + duration.toNanos());
    }

    /** Returns the wait behind every limit on processor time, for a child that is blocked or gets no processor. */
    public static Deadline wallClockCap() {
        return after(WALL_CLOCK_CAP, new RunningTime());
    }

    public Duration left() {
        return Duration.ofNanos(nanos - clock.getAsLong());
    }

    public boolean hasPassed() {
        return left().isNegative();
    }

    /** Waits until the condition holds or this deadline has passed. To unpark the thread is to have it look at once. */
    public void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean() && !hasPassed()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }
}
