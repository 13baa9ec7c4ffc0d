package bridge.seed;

import bridge.BridgeNumberGenerator;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** A number that stands for a bridge. Players share seeds, so what a seed gives must never change. */
public final class Seed {

    private static final int SHORT_ENOUGH_TO_TYPE = 10_000_000;

    private final long value;
    private final LocalDate day;

    public Seed(long value) {
        this(value, null);
    }

    private Seed(long value, LocalDate day) {
        this.value = value;
        this.day = day;
    }

    /** Returns the seed of a day, such as 20261225. */
    public static Seed of(LocalDate date) {
        return new Seed(date.getYear() * 10_000L + date.getMonthValue() * 100 + date.getDayOfMonth(), date);
    }

    public static Seed random() {
        return new Seed(ThreadLocalRandom.current().nextInt(SHORT_ENOUGH_TO_TYPE));
    }

    /** Returns the day, if this is the seed of one. */
    public Optional<LocalDate> day() {
        return Optional.ofNullable(day);
    }

    public BridgeNumberGenerator generator() {
        return new SplitMixGenerator(value);
    }

    @Override
    public String toString() {
        return Long.toString(value);
    }
}
