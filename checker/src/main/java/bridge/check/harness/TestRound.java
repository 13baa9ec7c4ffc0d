package bridge.check.harness;

import bridge.check.process.Task;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.FailedTest;
import bridge.check.recording.Program;
import bridge.check.recording.RoundRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The task of running test classes in order, in one fresh class loader. It replies with a {@link RoundRecord}. */
public final class TestRound implements Task {

    private static final long serialVersionUID = 1L;

    final Program program;
    final String[] classNames;

    final Duration time;
    final int number;
    /** JUnit's id of the one test to run, or null. */
    String onlyTest;
    boolean watchesState;

    /** The number decides what {@code Randoms} gives where no test mocks it, so that a report is no matter of luck. */
    public TestRound(Program program, List<String> classNames, int number, Duration time) {
        this.time = time;
        this.program = program;
        this.classNames = classNames.toArray(new String[0]);
        this.number = number;
    }

    public TestRound only(FailedTest test) {
        onlyTest = test.uniqueId;
        return this;
    }

    public TestRound watchingState() {
        watchesState = true;
        return this;
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        JvmDefaults.restore();
        try (URLClassLoader loader = program.freshLoader(new TestLoader())) {
            LoadedRandoms randoms = new LoadedRandoms(loader, program, number);
            randoms.prepareFor(EntryPoint.MAIN, new UnmockedDraws(randoms, number));
            emptyTheStreams();
            reply.accept(new TestWatchdog(this, new CourseConsole(loader), reply).run(loader));
        } catch (ReflectiveOperationException cause) {
            throw new IllegalStateException(cause);
        }
    }

    private static void emptyTheStreams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    }
}
