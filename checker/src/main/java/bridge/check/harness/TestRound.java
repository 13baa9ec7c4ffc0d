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
    int drawsToSkip;

    /** The number decides what {@code Randoms} gives where no test mocks it, so that a report is no matter of luck. */
    public TestRound(Program program, List<String> classNames, int number, Duration time) {
        this.time = time;
        this.program = program;
        this.classNames = classNames.toArray(new String[0]);
        this.number = number;
    }

    /** The test draws on from where it began to in the round of its failure. */
    public TestRound only(FailedTest test) {
        onlyTest = test.uniqueId;
        drawsToSkip = test.drawsBefore;
        return this;
    }

    public TestRound watchingState() {
        watchesState = true;
        return this;
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        JvmDefaults.restore();
        emptyTheStreams();
        try (URLClassLoader loader = program.freshLoader(new TestLoader())) {
            LoadedRandoms randoms = new LoadedRandoms(loader, program, number);
            UnmockedDraws draws = new UnmockedDraws(randoms::firstUser, this);
            randoms.prepareFor(EntryPoint.MAIN, draws);
            reply.accept(new TestWatchdog(this, new CourseConsole(loader), draws, reply).run(loader));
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
