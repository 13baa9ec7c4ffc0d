package bridge.check.child;

import java.time.Duration;

/** A moment by which work must be over. */
public final class Deadline {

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
}
