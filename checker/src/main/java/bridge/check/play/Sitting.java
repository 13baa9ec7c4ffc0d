package bridge.check.play;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.source.SourceFile;
import bridge.check.source.SourceSearch;
import bridge.check.stage.Ending;
import bridge.check.stage.Outcome;
import bridge.check.stage.Performance;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Plays scenarios to one solution in a child JVM, within the time that the solution has left. */
public final class Sitting {

    /** The caps of the JVM that runs a solution. */
    public static final List<String> LIMITS = List.of("-Xmx128m", "-XX:MaxMetaspaceSize=128m");

    private static final Duration TIME_PER_SOLUTION = Duration.ofSeconds(25);
    // Trials of repairs have their own time, so that they never cost a solution a check.
    private static final Duration TIME_FOR_REPAIRS = Duration.ofSeconds(10);
    private static final int MOST_REPAIRS = 40;

    final SourceSearch sources;

    private final ChildJvm jvm;
    private final Program program;
    private final Deadline deadline;
    private final TimeBudget budget;
    private final TimeBudget budgetForRepairs = new TimeBudget(TIME_FOR_REPAIRS);
    private Function<List<SourceFile>, Optional<Program>> compiler = changed -> Optional.empty();
    private Supplier<ChildJvm> recorder;
    private int repairs;

    /**
     * Without sources, a typo is placed where it was printed.
     *
     * @deprecated give the sources too
     */
    @Deprecated
    public Sitting(ChildJvm jvm, Program program, Deadline deadline) {
        this(jvm, program, deadline, List.of());
    }

    /** The deadline caps the wait on the wall clock. */
    public Sitting(ChildJvm jvm, Program program, Deadline deadline, List<SourceFile> sources) {
        this(jvm, program, deadline, new SourceSearch(sources), TIME_PER_SOLUTION);
    }

    public Sitting(ChildJvm jvm, Program program, SourceSearch sources) {
        this(jvm, program, Deadline.wallClockCap(), sources, TIME_PER_SOLUTION);
    }

    /** To prove a cause, the recorder plays the games whose exceptions are wanted, and the compiler builds repairs. */
    public Sitting(ChildJvm jvm, Program program, SourceSearch sources, Supplier<ChildJvm> recorder,
            Function<List<SourceFile>, Optional<Program>> compiler) {
        this(jvm, program, sources);
        this.recorder = recorder;
        this.compiler = compiler;
    }

    Sitting(ChildJvm jvm, Program program, Deadline deadline, SourceSearch sources, Duration time) {
        this.jvm = jvm;
        this.recorder = () -> jvm;
        this.program = program;
        this.deadline = deadline;
        this.sources = sources;
        this.budget = new TimeBudget(time);
    }

    Outcome run(Scenario scenario) {
        return play(program, scenario, budget);
    }

    /** Returns the solution with the changed files, unless they do not compile or too many have been tried. */
    Optional<SolutionRunner> repaired(List<SourceFile> changed) {
        if (++repairs > MOST_REPAIRS) {
            return Optional.empty();
        }
        return compiler.apply(changed).map(repaired -> scenario -> play(repaired, scenario, budgetForRepairs));
    }

    private Outcome play(Program played, Scenario scenario, TimeBudget time) {
        ChildJvm player = jvmFor(scenario);
        Outcome outcome = player.ask(new Performance(played, scenario, time.left()), Outcome.class, deadline)
                .orElse(new Outcome(Ending.DIED));
        time.charge(outcome);
        if (!outcome.leavesJvmUsable()) {
            player.close();
        }
        requireAnEnd(outcome, time);
        return outcome;
    }

    private ChildJvm jvmFor(Scenario scenario) {
        if (scenario.recordsExceptions()) {
            return recorder.get();
        }
        return jvm;
    }

    // If the budget has time left, it was the wall clock that ran out.
    private static void requireAnEnd(Outcome outcome, TimeBudget time) {
        if (outcome.ending() == Ending.OUT_OF_TIME) {
            time.requireSomeLeft();
            throw ChildJvm.overloaded();
        }
    }
}
