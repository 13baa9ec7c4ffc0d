package bridge.check.recording;

import bridge.check.finding.Finding;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What came of one round of tests. */
public final class RoundRecord implements Serializable {

    private static final long serialVersionUID = 1L;

    private final FailedTest[] failures;
    private final Duration spent;
    private final Duration asleep;
    private final Finding refusal;
    private final boolean leavesJvmUsable;
    private boolean drewFromRandoms;
    private boolean drewElsewhere;

    public RoundRecord(List<FailedTest> failures, Duration spent, Duration asleep, boolean leavesJvmUsable,
            Finding refusal) {
        this.refusal = refusal;
        this.failures = failures.toArray(new FailedTest[0]);
        this.spent = spent;
        this.asleep = asleep;
        this.leavesJvmUsable = leavesJvmUsable;
    }

    /** Returns the outcome of a round whose JVM vanished after it had told of this progress. */
    public static RoundRecord ofDeath(String progress) {
        return new RoundRecord(List.of(new FailedTest(progress, new RunEnd(EndKind.DIED))), Duration.ZERO,
                Duration.ZERO, false, null);
    }

    public RoundRecord leftToChance(boolean fromRandoms, boolean elsewhere) {
        drewFromRandoms = fromRandoms;
        drewElsewhere = elsewhere;
        return this;
    }

    /** Tells whether it drew a random number that no test had mocked. */
    public boolean drewNumbers() {
        return drewFromRandoms || drewElsewhere;
    }

    /** Only the numbers of {@code Randoms} can be given to one test again, without the tests before it. */
    public boolean canBeRepeated() {
        return !drewElsewhere;
    }

    public List<FailedTest> failures() {
        return List.of(failures);
    }

    public Duration spent() {
        return spent;
    }

    /** Returns the part of that time in which it did not compute. */
    public Duration asleep() {
        return asleep;
    }

    public boolean leavesJvmUsable() {
        return leavesJvmUsable;
    }

    /** Returns why nothing can be learnt from it, if the guard stopped a call. */
    public Optional<Finding> refusal() {
        return Optional.ofNullable(refusal);
    }
}
