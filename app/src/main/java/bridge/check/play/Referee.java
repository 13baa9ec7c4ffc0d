package bridge.check.play;

import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import java.util.List;

/** Runs the checks that play a solution, and adds their findings to those on its source. */
public final class Referee {

    // The slowest come last, so that a solution which runs out of time still learns the most.
    static final List<Definition<Games>> CHECKS = List.of(
            new BridgeMakerCheck(), new ExamplesCheck(), new WhitespaceCheck(), new RetryCheck(), new LastStepCheck(),
            new LongestBridgeCheck(), new BadLengthCheck(), new BadMoveCheck(), new BadRetryCheck(),
            new ExceptionTextCheck(), new EndOfInputCheck(), new SecondRunCheck(), new LongSessionCheck());

    private final Sitting sitting;
    private final Findings findings;

    public Referee(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
    }

    public void judge() {
        new Runner<>(new Games(sitting::run), findings).judge(CHECKS);
    }
}
