package bridge.check;

import bridge.check.finding.CheckId;
import bridge.check.judging.Check;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** How far an examination goes: its checks, and its times. Each time counts only what the solution itself spends. */
final class Limits {

    static final Limits DEFAULT = new Limits(Duration.ofSeconds(25), Duration.ofSeconds(25),
            Duration.ofSeconds(60), 60, EnumSet.allOf(CheckId.class));

    final Duration compiling;
    /** For all its games, and as much again for those of its repairs, so that they never cost it a check. */
    final Duration games;
    final Duration roundOfTests;
    final int repairs;
    /** The command wants them all. A test leaves out the games and tests that it does not read. */
    private final Set<CheckId> checks;

    Limits(Duration compiling, Duration games, Duration roundOfTests, int repairs, Set<CheckId> checks) {
        this.compiling = compiling;
        this.games = games;
        this.roundOfTests = roundOfTests;
        this.repairs = repairs;
        this.checks = checks;
    }

    boolean allow(CheckId check) {
        return checks.contains(check);
    }

    <E> List<Check<E>> allowedOf(List<Check<E>> all) {
        return all.stream().filter(check -> allow(check.id())).collect(Collectors.toList());
    }
}
