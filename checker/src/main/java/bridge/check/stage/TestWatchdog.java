package bridge.check.stage;

import bridge.check.child.Deadline;
import bridge.check.child.Progress;
import bridge.check.junit.Junit;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs a round of tests on a thread of its own, and returns its outcome however they behave. */
final class TestWatchdog {

    // Longer than the 10 seconds after which the course's own assertions give up.
    private static final Duration TIME_PER_TEST = Duration.ofSeconds(15);
    private static final Duration TIME_PER_ROUND = Duration.ofSeconds(60);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);
    private static final long STACK_BYTES = 1024 * 1024;
    private static final int MOST_FAILURES = 100;

    private final TestRound round;
    private final Consumer<Serializable> progress;
    private final Thread watchdog = Thread.currentThread();
    private final Stopwatch stopwatch = new Stopwatch();
    private final GameThreads threads = new GameThreads(this::runTests, STACK_BYTES);
    private final List<FailedTest> failures = new CopyOnWriteArrayList<>();

    private String className;
    private volatile String running = " ";
    private volatile boolean over;
    private volatile boolean cutShort;
    private String watched;
    private Duration spentAtStart = Duration.ZERO;
    // Given up when a test has filled the heap, so that there is room to say so.
    private volatile byte[] reserve = new byte[4 * 1024 * 1024];

    TestWatchdog(TestRound round, Consumer<Serializable> progress) {
        this.round = round;
        this.progress = progress;
    }

    TestOutcome run(ClassLoader loader) {
        threads.main.setContextClassLoader(loader);
        threads.main.start();
        try {
            watch();
        } catch (OutOfMemoryError filledByATest) {
            stopAt(Ending.OUT_OF_MEMORY, threads.main);
        }
        return new TestOutcome(failures, stopwatch.spent(), !cutShort);
    }

    private void runTests() {
        try {
            runClasses(new Junit(this::noteStart, this::noteFailure));
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            reserve = null;
            cutShort = true;
            failures.add(new FailedTest(running, thrown, round.program));
        }
        over = true;
        LockSupport.unpark(watchdog);
    }

    private void runClasses(Junit junit) throws ClassNotFoundException {
        for (String name : round.classNames) {
            className = name;
            noteStart(name);
            junit.run(Class.forName(name, false, threads.main.getContextClassLoader()));
        }
    }

    private void noteStart(String test) {
        running = className + " " + test;
        if (!over) {
            progress.accept(new Progress(running));
        }
    }

    private void noteFailure(String test, Throwable thrown) {
        FailedTest failure = new FailedTest(className + " " + test, thrown, round.program);
        if (!over && failures.size() < MOST_FAILURES) {
            failures.add(failure);
        }
        if (failure.endedItsRound()) {
            cutShort = true;
            over = true;
        }
    }

    private void watch() {
        Deadline cap = Deadline.wallClockCap();
        while (!over) {
            observe(threads.areAllWaiting());
            if (cap.hasPassed() || stopwatch.spent().compareTo(TIME_PER_ROUND) > 0) {
                stopAt(Ending.OUT_OF_TIME, threads.main);
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
    }

    private void observe(boolean asleep) {
        stopwatch.tick(asleep);
        if (!running.equals(watched)) {
            watched = running;
            spentAtStart = stopwatch.spent();
        }
        if (stopwatch.spent().minus(spentAtStart).compareTo(TIME_PER_TEST) > 0) {
            stopAt(Ending.STUCK, threads.main);
        }
        threads.exiting().ifPresent(thread -> stopAt(Ending.EXITED, thread));
    }

    private void stopAt(Ending ending, Thread thread) {
        reserve = null;
        over = true;
        cutShort = true;
        Stop stop = new Stop(ending, "", round.program.locate(Stream.of(thread.getStackTrace())));
        failures.add(new FailedTest(running, stop));
    }
}
