package bridge.check.harness;

import bridge.check.process.ProcessorTime;
import bridge.check.process.RunningTime;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Counts the time that a solution itself spends, computing or asleep, and not the time that it waits for a core. */
final class Stopwatch {

    private final LongSupplier computing = new ProcessorTime(ProcessHandle::current);
    private final LongSupplier wall = new RunningTime();

    private long lastTick;
    private boolean wasAsleep;
    private Duration asleep = Duration.ZERO;

    /** Returns the sleep since the last tick. It counts only if the solution was asleep at both. */
    Duration tick(boolean isAsleep) {
        long now = wall.getAsLong();
        Duration slept = Duration.ZERO;
        if (wasAsleep && isAsleep) {
            slept = Duration.ofNanos(now - lastTick);
        }
        asleep = asleep.plus(slept);
        lastTick = now;
        wasAsleep = isAsleep;
        return slept;
    }

    Duration asleep() {
        return asleep;
    }

    Duration spent() {
        return asleep.plusNanos(computing.getAsLong());
    }
}
