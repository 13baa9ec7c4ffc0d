package bridge.check.games;

import bridge.check.recording.RunRecord;
import java.time.Duration;

/** The time for all trials of repairs in one check. It pays for compiling, games, tests and starting their JVMs. */
public final class TrialBudget extends TimeBudget {
    public TrialBudget(Duration total) {
        super(total);
    }

    @Override
    Duration costOf(RunRecord outcome, Duration computed) {
        return outcome.steps().stream().map(step -> step.sleep().duration()).reduce(computed, Duration::plus);
    }
}
