package bridge.check;

import java.time.Duration;

/** How much time a solution gets. Each counts only what the solution itself spends. */
final class Limits {

    static final Limits DEFAULT = new Limits(Duration.ofSeconds(25), Duration.ofSeconds(25),
            Duration.ofSeconds(60));

    final Duration compiling;
    final Duration games;
    final Duration roundOfTests;

    Limits(Duration compiling, Duration games, Duration roundOfTests) {
        this.compiling = compiling;
        this.games = games;
        this.roundOfTests = roundOfTests;
    }
}
