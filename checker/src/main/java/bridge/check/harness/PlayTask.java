package bridge.check.harness;

import bridge.check.process.Task;
import bridge.check.recording.Program;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.function.Consumer;

/** The task of playing a scenario to a solution, in the time that it has left. It replies with an {@link RunRecord}. */
public final class PlayTask implements Task {

    private static final long serialVersionUID = 1L;

    private final Program program;
    private final Scenario scenario;
    private final Duration timeLeft;

    public PlayTask(Program program, Scenario scenario, Duration timeLeft) {
        this.program = program;
        this.scenario = scenario;
        this.timeLeft = timeLeft;
    }

    @Override
    public void run(Consumer<Serializable> reply) {
        JvmDefaults.restore();
        try {
            reply.accept(new GameWatchdog(program, scenario, timeLeft).run());
        } catch (IOException | ReflectiveOperationException cause) {
            throw new IllegalStateException(cause);
        }
    }
}
