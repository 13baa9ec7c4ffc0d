package bridge.check.process;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A clock that runs only while a process computes, so a busy machine does not move it. It never runs ahead. */
public final class ProcessorTime implements LongSupplier {

    // Asking the system is slow, and most games are over before the first time.
    private static final Duration BETWEEN_READINGS = Duration.ofMillis(50);

    private final Supplier<ProcessHandle> process;

    private Deadline nextReading = Deadline.after(BETWEEN_READINGS);
    private Duration first;
    private long nanos;

    public ProcessorTime(Supplier<ProcessHandle> process) {
        this.process = process;
    }

    /** Returns a clock that has run since this process began, and not only since its first reading. */
    static ProcessorTime sinceTheStart() {
        ProcessorTime time = new ProcessorTime(ProcessHandle::current);
        time.first = Duration.ZERO;
        return time;
    }

    @Override
    public long getAsLong() {
        if (nextReading.hasPassed()) {
            nextReading = Deadline.after(BETWEEN_READINGS);
            read().ifPresent(this::advanceTo);
        }
        return nanos;
    }

    // On macOS a reading can fail at random (JDK-8276651). The next one makes up for it.
    private Optional<Duration> read() {
        try {
            return process.get().info().totalCpuDuration();
        } catch (RuntimeException passing) {
            return Optional.empty();
        }
    }

    private void advanceTo(Duration total) {
        if (first == null) {
            first = total;
        }
        nanos = Math.max(nanos, total.minus(first).toNanos());
    }
}
