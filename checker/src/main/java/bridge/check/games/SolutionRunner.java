package bridge.check.games;

import bridge.check.judging.NotJudged;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;

/** Runs a solution and returns the record of what it did. The checks see a solution through this alone. */
@FunctionalInterface
public interface SolutionRunner {

    /** Throws {@link NotJudged} if the solution can no longer be run. */
    RunRecord run(Scenario scenario);
}
