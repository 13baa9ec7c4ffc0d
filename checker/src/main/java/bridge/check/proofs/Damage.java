package bridge.check.proofs;

import bridge.check.finding.CheckId;
import bridge.check.finding.Location;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a solution does well, and its repair does not. */
public final class Damage {
    public static final Damage NONE = new Damage(List.of(), List.of());

    /** The rules that a right repair may break. Its cause is then named, without a patch. */
    private static final Set<CheckId> OF_FORM = EnumSet.of(CheckId.METHOD_LENGTH, CheckId.DEPTH);

    /** The solution's own tests, each at its line. */
    public final List<Location> tests;
    /** The first text that the repair would give to a bad value, and that may not be true of it. */
    public final Optional<DoubtfulText> doubt;
    /** How many bad values had a text of their own, and would get another. */
    public final long replacedTexts;
    private final List<CheckId> checks;

    public Damage(List<CheckId> checks, List<Location> tests) {
        this(checks, tests, Optional.empty(), 0);
    }

    Damage(List<CheckId> checks, List<Location> tests, Optional<DoubtfulText> doubt, long replacedTexts) {
        this.checks = checks;
        this.tests = tests;
        this.doubt = doubt;
        this.replacedTexts = replacedTexts;
    }

    public Damage and(List<CheckId> more) {
        return new Damage(Stream.concat(more.stream(), checks.stream()).collect(Collectors.toList()), tests, doubt,
                replacedTexts);
    }

    /** Adds what the tests have found to what the games have. */
    public Damage andInTests(Damage found) {
        return new Damage(found.checks, found.tests, doubt, replacedTexts).and(checks);
    }

    public List<CheckId> requiredChecks() {
        return checks.stream().filter(CheckId::isRequired).collect(Collectors.toList());
    }

    // By the strictest count, a method may well grow.
    public boolean isNone() {
        return Set.of(CheckId.STRICT_COUNTS).containsAll(checks) && isOnlyToAdvice();
    }

    public boolean isOnlyToAdvice() {
        return requiredChecks().isEmpty() && tests.isEmpty() && doubt.isEmpty();
    }

    public boolean isOnlyToFormOrTests() {
        return leavesTheCauseTrue() && doubt.isEmpty();
    }

    public boolean leavesTheCauseTrue() {
        return OF_FORM.containsAll(requiredChecks());
    }
}
