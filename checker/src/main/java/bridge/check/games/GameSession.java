package bridge.check.games;

import bridge.check.harness.PlayTask;
import bridge.check.judging.NotJudged;
import bridge.check.process.ChildJvm;
import bridge.check.process.Deadline;
import bridge.check.recording.EndKind;
import bridge.check.recording.Program;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import java.util.List;

/** Plays scenarios to one program in a child JVM, within the time that it has left. */
public final class GameSession implements SolutionRunner {

    /** The caps of the JVM that runs a solution. */
    public static final List<String> LIMITS = List.of("-Xmx128m", "-XX:MaxMetaspaceSize=128m");

    private final ChildJvm player;
    private final Program program;
    private final TimeBudget budget;
    private final Deadline deadline = Deadline.wallClockCap();

    public GameSession(ChildJvm player, Program program, TimeBudget budget) {
        this.player = player;
        this.program = program;
        this.budget = budget;
    }

    @Override
    public RunRecord run(Scenario scenario) {
        RunRecord outcome = player.ask(new PlayTask(program, scenario, budget.left()), RunRecord.class, deadline)
                .orElse(new RunRecord(EndKind.DIED));
        budget.charge(outcome, player.takeComputed());
        clearUpAfter(outcome);
        requireAnEnd(outcome, budget);
        return outcome;
    }

    // The next game must start as in a new JVM.
    private void clearUpAfter(RunRecord outcome) {
        if (outcome.needsANewJvm()) {
            player.close();
        }
        if (outcome.leftFiles()) {
            player.resetFolders();
        }
    }

    // If the budget has time left, it was the wall clock that ran out.
    private static void requireAnEnd(RunRecord outcome, TimeBudget time) {
        if (outcome.refusal().isPresent()) {
            throw new NotJudged(outcome.refusal().get());
        }
        if (outcome.ending() == EndKind.OUT_OF_TIME) {
            time.requireSomeLeft();
            throw ChildJvm.overloaded();
        }
    }
}
