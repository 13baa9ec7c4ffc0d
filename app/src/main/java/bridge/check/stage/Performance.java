package bridge.check.stage;

import bridge.check.child.Deadline;
import bridge.check.child.Task;
import java.io.Serializable;
import java.time.Duration;
import java.util.function.Consumer;

/** Asks a child JVM to play a scenario to a solution. It replies with an {@link Outcome}. */
public final class Performance implements Task {

    private static final long serialVersionUID = 1L;

    private final Program program;
    private final Scenario scenario;
    private final Duration timeLeft;

    public Performance(Program program, Scenario scenario, Duration timeLeft) {
        this.program = program;
        this.scenario = scenario;
        this.timeLeft = timeLeft;
    }

    @Override
    public void run(Consumer<Serializable> reply) {
        new Watchdog(program, scenario, reply).run(Deadline.after(timeLeft));
    }
}
