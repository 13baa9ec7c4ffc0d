package bridge.check.games;

import bridge.check.harness.PlayTask;
import bridge.check.judging.NotJudged;
import bridge.check.process.ChildJvm;
import bridge.check.process.Deadline;
import bridge.check.recording.EndKind;
import bridge.check.recording.Program;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import bridge.check.solution.SourceFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Plays scenarios to one solution in a child JVM, within the time that the solution has left. */
public final class GameSession {

    /** The caps of the JVM that runs a solution. */
    public static final List<String> LIMITS = List.of("-Xmx128m", "-XX:MaxMetaspaceSize=128m");

    // Trials of repairs have their own time, so that they never cost a solution a check.
    private static final Duration TIME_FOR_REPAIRS = Duration.ofSeconds(10);
    private static final int MOST_REPAIRS = 40;

    private final Function<Boolean, ChildJvm> jvms;
    private final Program program;
    private final Deadline deadline = Deadline.wallClockCap();
    private final TimeBudget budget;
    private final TimeBudget budgetForRepairs = new TimeBudget(TIME_FOR_REPAIRS);
    private final Function<List<SourceFile>, Optional<Program>> compiler;
    private int repairs;

    /** The first function gives a JVM with Byte Buddy or without, and the second compiles repairs. */
    public GameSession(Function<Boolean, ChildJvm> jvms, Program program,
            Function<List<SourceFile>, Optional<Program>> compiler, Duration time) {
        this.jvms = jvms;
        this.program = program;
        this.compiler = compiler;
        this.budget = new TimeBudget(time);
    }

    public RunRecord run(Scenario scenario) {
        return play(program, scenario, budget);
    }

    /** Returns the solution with the changed files, unless they do not compile or too many have been tried. */
    public Optional<SolutionRunner> repaired(List<SourceFile> changed) {
        if (++repairs > MOST_REPAIRS) {
            return Optional.empty();
        }
        return compiler.apply(changed).map(repaired -> scenario -> play(repaired, scenario, budgetForRepairs));
    }

    private RunRecord play(Program played, Scenario scenario, TimeBudget time) {
        ChildJvm player = jvms.apply(played.needsGuard || scenario.recordsExceptions());
        RunRecord outcome = player.ask(new PlayTask(played, scenario, time.left()), RunRecord.class, deadline)
                .orElse(new RunRecord(EndKind.DIED));
        time.charge(outcome);
        if (!outcome.leavesJvmUsable()) {
            player.close();
        }
        requireAnEnd(outcome, time);
        return outcome;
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
