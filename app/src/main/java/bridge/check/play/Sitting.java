package bridge.check.play;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.run.NotJudged;
import bridge.check.stage.Ending;
import bridge.check.stage.Outcome;
import bridge.check.stage.Performance;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import bridge.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Plays scripts to one solution in a child JVM, within the time that the solution has left. */
public final class Sitting {

    /** The caps of the JVM that runs a solution. */
    public static final List<String> LIMITS = List.of("-Xmx128m", "-XX:MaxMetaspaceSize=128m");

    private static final Duration TIME_TO_REPLY = Duration.ofSeconds(2);
    private static final Text NO_TIME = new Text(
            "Not judged: the solution used up its time",
            "풀이가 제한 시간을 다 써서 판정하지 못했습니다");

    private final ChildJvm jvm;
    private final Program program;
    private final Deadline deadline;

    public Sitting(ChildJvm jvm, Program program, Deadline deadline) {
        this.jvm = jvm;
        this.program = program;
        this.deadline = deadline;
    }

    Outcome run(Scenario scenario) {
        Outcome outcome = runInTime(scenario);
        if (outcome.ending() == Ending.OUT_OF_TIME) {
            throw new NotJudged(NO_TIME);
        }
        return outcome;
    }

    private Outcome runInTime(Scenario scenario) {
        if (deadline.hasPassed()) {
            return new Outcome(Ending.OUT_OF_TIME);
        }
        Outcome outcome = ask(new Performance(program, scenario, deadline.left()));
        if (!outcome.leavesJvmUsable()) {
            jvm.close();
        }
        return outcome;
    }

    private Outcome ask(Performance performance) {
        Optional<Outcome> outcome =
                jvm.run(performance, Outcome.class, Deadline.after(deadline.left().plus(TIME_TO_REPLY)));
        if (outcome.isEmpty() && deadline.hasPassed()) {
            return new Outcome(Ending.OUT_OF_TIME);
        }
        return outcome.orElse(new Outcome(Ending.DIED));
    }
}
