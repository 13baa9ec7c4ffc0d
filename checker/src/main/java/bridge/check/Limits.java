package bridge.check;

import bridge.check.finding.CheckId;
import bridge.check.judging.Check;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** How far an examination goes: its checks, and its times. No time counts the wait for a busy processor. */
final class Limits {

    static final Limits DEFAULT = new Limits(Duration.ofSeconds(25), Duration.ofSeconds(25),
            Duration.ofSeconds(60), Duration.ofSeconds(15), EnumSet.allOf(CheckId.class));

    final Duration compiling;
    final Duration games;
    final Duration roundOfTests;
    /** For all that the trials of its repairs cost. They have their own time, so they never cost it a check. */
    final Duration trials;
    /** The command wants them all. A test leaves out the games and tests that it does not read. */
    private final Set<CheckId> checks;

    Limits(Duration compiling, Duration games, Duration roundOfTests, Duration trials, Set<CheckId> checks) {
        this.compiling = compiling;
        this.games = games;
        this.roundOfTests = roundOfTests;
        this.trials = trials;
        this.checks = checks;
    }

    boolean allow(CheckId check) {
        return checks.contains(check);
    }

    <E> List<Check<E>> allowedOf(List<Check<E>> all) {
        return all.stream().filter(check -> allow(check.id())).collect(Collectors.toList());
    }
}
