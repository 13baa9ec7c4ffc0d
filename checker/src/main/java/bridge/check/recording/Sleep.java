package bridge.check.recording;

import bridge.check.finding.Location;
import java.io.Serializable;
import java.time.Duration;
import java.util.Optional;

/** How long a solution slept or waited, and where it did so last. */
public final class Sleep implements Serializable {

    public static final Sleep NONE = new Sleep(Duration.ZERO, Optional.empty());

    private static final long serialVersionUID = 1L;

    private final Duration duration;
    private final Location place;

    public Sleep(Duration duration, Optional<Location> place) {
        this.duration = duration;
        this.place = place.orElse(null);
    }

    public Sleep plus(Sleep later) {
        return new Sleep(duration.plus(later.duration), later.place().or(this::place));
    }

    public Duration duration() {
        return duration;
    }

    public Optional<Location> place() {
        return Optional.ofNullable(place);
    }
}
