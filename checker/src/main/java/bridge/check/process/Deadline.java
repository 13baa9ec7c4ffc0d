package bridge.check.process;

import java.time.Duration;
import java.util.function.LongSupplier;

/** A moment by which work must be over, on the wall clock or on another. */
public final class Deadline {

    private static final Duration WALL_CLOCK_CAP = Duration.ofMinutes(5);

    final boolean countsComputing;

    private final LongSupplier clock;
    private final long nanos;

    // The clock counts nanoseconds.
    private Deadline(Duration duration, LongSupplier clock, boolean countsComputing) {
        this.clock = clock;
        this.nanos = clock.getAsLong() + duration.toNanos();
        this.countsComputing = countsComputing;
    }

    static Deadline after(Duration duration) {
        return new Deadline(duration, System::nanoTime, false);
    }

    static Deadline afterComputing(Duration duration, LongSupplier processorNanos) {
        return new Deadline(duration, processorNanos, true);
    }

    /** Returns the wait behind every limit on processor time, for a child that is blocked or gets no processor. */
    public static Deadline wallClockCap() {
        return new Deadline(WALL_CLOCK_CAP, new RunningTime(), false);
    }

    public boolean hasPassed() {
        return clock.getAsLong() - nanos > 0;
    }
}
