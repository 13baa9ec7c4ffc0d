package bridge.check.stage;

import bridge.check.child.Task;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.net.URLClassLoader;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** The task of running test classes in order, in one fresh class loader. It replies with a {@link TestOutcome}. */
public final class TestRound implements Task {

    private static final long serialVersionUID = 1L;

    final Program program;
    final String[] classNames;

    private final int number;

    /** The number decides what {@code Randoms} gives where no test mocks it, so that a report is no matter of luck. */
    public TestRound(Program program, List<String> classNames, int number) {
        this.program = program;
        this.classNames = classNames.toArray(new String[0]);
        this.number = number;
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        try (URLClassLoader loader = program.freshLoader(new TestLoader())) {
            new LoadedRandoms(loader).prepareFor(Act.MAIN, chance());
            CourseConsole.install(loader, new CourseConsole());
            emptyTheStreams();
            reply.accept(new TestWatchdog(this, reply).run(loader));
        } catch (ReflectiveOperationException cause) {
            throw new IllegalStateException(cause);
        }
    }

    // An odd round gets the opposite of the round before, so two rounds find most tests that rest on one draw.
    private IntBinaryOperator chance() {
        SplittableRandom random = new SplittableRandom(number / 2);
        if (number % 2 == 0) {
            return (from, to) -> (int) random.nextLong(from, to + 1L);
        }
        return (from, to) -> (int) (to - random.nextLong(from, to + 1L) + from);
    }

    private static void emptyTheStreams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    }
}
