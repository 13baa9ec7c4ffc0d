package bridge.check.play;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.run.NotJudged;
import bridge.check.source.SourceFile;
import bridge.check.source.SourceSearch;
import bridge.check.stage.Ending;
import bridge.check.stage.Outcome;
import bridge.check.stage.Performance;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import bridge.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Plays scenarios to one solution in a child JVM, within the time that the solution has left. */
public final class Sitting {

    /** The caps of the JVM that runs a solution. */
    public static final List<String> LIMITS = List.of("-Xmx128m", "-XX:MaxMetaspaceSize=128m");

    private static final Duration TIME_PER_SOLUTION = Duration.ofSeconds(25);
    private static final Text NO_JVM = new Text(
            "Not judged: this machine did not run the solution in time. It may be overloaded; try again",
            "이 컴퓨터에서 풀이가 제때 실행되지 않아 판정하지 못했습니다. 부하가 줄면 다시 검사해주세요");

    final SourceSearch sources;

    private final ChildJvm jvm;
    private final Program program;
    private final Deadline deadline;
    private final TimeBudget budget;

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

    Sitting(ChildJvm jvm, Program program, Deadline deadline, SourceSearch sources, Duration time) {
        this.jvm = jvm;
        this.program = program;
        this.deadline = deadline;
        this.sources = sources;
        this.budget = new TimeBudget(time);
    }

    Outcome run(Scenario scenario) {
        Outcome outcome = ask(scenario).or(() -> askHealthyJvm(scenario)).orElse(new Outcome(Ending.DIED));
        budget.charge(outcome);
        if (!outcome.leavesJvmUsable()) {
            jvm.close();
        }
        if (outcome.ending() == Ending.OUT_OF_TIME) {
            throw outOfTime();
        }
        return outcome;
    }

    // The machine can kill a JVM too. It is the solution's doing only if a JVM that has just answered dies again.
    private Optional<Outcome> askHealthyJvm(Scenario scenario) {
        jvm.run(reply -> reply.accept("ready"), String.class, deadline).orElseThrow(() -> new NotJudged(NO_JVM));
        return ask(scenario);
    }

    private Optional<Outcome> ask(Scenario scenario) {
        Optional<Outcome> outcome = jvm.run(new Performance(program, scenario, budget.left()), Outcome.class, deadline);
        if (jvm.lastError().isPresent()) {
            throw NotJudged.byOurError(jvm.lastError().get());
        }
        if (outcome.isEmpty() && deadline.hasPassed()) {
            throw new NotJudged(NO_JVM);
        }
        return outcome;
    }

    // If the budget has time left, it was the wall clock that ran out.
    private NotJudged outOfTime() {
        budget.requireSomeLeft();
        return new NotJudged(NO_JVM);
    }
}
