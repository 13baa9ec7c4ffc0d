package bridge.check.causes;

import bridge.check.finding.CheckId;
import bridge.check.finding.Location;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a solution does well, and its repair does not. */
public final class Damage {
    public static final Damage NONE = new Damage(List.of(), List.of());

    /** The rules that a right repair may break. Its cause is then named, without a patch. */
    private static final Set<CheckId> OF_FORM = EnumSet.of(CheckId.METHOD_LENGTH, CheckId.DEPTH);

    /** The solution's own tests, each at its line. */
    final List<Location> tests;
    private final List<CheckId> checks;

    public Damage(List<CheckId> checks, List<Location> tests) {
        this.checks = checks;
        this.tests = tests;
    }

    public Damage and(List<CheckId> more) {
        return new Damage(Stream.concat(more.stream(), checks.stream()).collect(Collectors.toList()), tests);
    }

    List<CheckId> requiredChecks() {
        return checks.stream().filter(CheckId::isRequired).collect(Collectors.toList());
    }

    // By the strictest count, a method may well grow.
    boolean isNone() {
        return Set.of(CheckId.STRICT_COUNTS).containsAll(checks) && tests.isEmpty();
    }

    boolean isOnlyToAdvice() {
        return requiredChecks().isEmpty() && tests.isEmpty();
    }

    boolean isOnlyToFormOrTests() {
        return OF_FORM.containsAll(requiredChecks());
    }
}
