package bridge.check.process;

import java.time.Duration;
import java.util.function.LongSupplier;

/** A wall clock for code that polls it. A long gap between two readings, as after Ctrl-Z, does not count. */
public final class RunningTime implements LongSupplier {

    private static final long LONGEST_GAP = Duration.ofMillis(100).toNanos();

    private long lastReading = System.nanoTime();
    private long nanos;

    @Override
    public long getAsLong() {
        long now = System.nanoTime();
        nanos += Math.min(now - lastReading, LONGEST_GAP);
        lastReading = now;
        return nanos;
    }
}
