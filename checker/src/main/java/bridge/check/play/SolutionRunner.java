package bridge.check.play;

import bridge.check.run.NotJudged;
import bridge.check.stage.Outcome;
import bridge.check.stage.Scenario;

/** Runs a solution and returns the record of what it did. The checks see a solution through this alone. */
@FunctionalInterface
interface SolutionRunner {

    /** Throws {@link NotJudged} if the solution can no longer be run. */
    Outcome run(Scenario scenario);
}
