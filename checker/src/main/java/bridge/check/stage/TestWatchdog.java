package bridge.check.stage;

import bridge.check.child.Progress;
import bridge.check.junit.Junit;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Runs a round of tests, and returns its outcome. */
final class TestWatchdog extends Watchdog {

    // Longer than the 10 seconds after which the course's own assertions give up.
    private static final Duration TIME_PER_TEST = Duration.ofSeconds(15);
    private static final Duration TIME_PER_ROUND = Duration.ofSeconds(60);
    private static final long STACK_BYTES = 1024 * 1024;
    private static final int MOST_FAILURES = 100;

    private final TestRound round;
    private final Consumer<Serializable> progress;
    private final Thread watchdog = Thread.currentThread();
    private final List<FailedTest> failures = new CopyOnWriteArrayList<>();
    private String className;
    private volatile String running = " ";
    private volatile boolean over;
    private volatile boolean cutShort;

    TestWatchdog(TestRound round, Consumer<Serializable> progress) {
        super(round.program, TIME_PER_TEST, TIME_PER_ROUND);
        this.round = round;
        this.progress = progress;
    }

    TestOutcome run(ClassLoader loader) {
        watch(new GameThreads(new ThreadGroup("main"), this::workOrStop, STACK_BYTES, loader));
        return new TestOutcome(failures, stopwatch.spent(), !cutShort);
    }

    @Override
    void work() throws ClassNotFoundException {
        Junit junit = new Junit(this::noteStart, this::noteFailure);
        for (String name : round.classNames) {
            className = name;
            noteStart(name);
            junit.run(Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
        }
        over = true;
        LockSupport.unpark(watchdog);
    }

    @Override
    Object currentStep() {
        return running;
    }

    @Override
    boolean isOver() {
        return over;
    }

    @Override
    void stop(Stop how) {
        endRoundWith(new FailedTest(running, how));
    }

    @Override
    void stopBy(Throwable thrown) {
        endRoundWith(new FailedTest(running, thrown, program));
    }

    private void noteStart(String test) {
        running = className + " " + test;
        if (!over) {
            progress.accept(new Progress(running));
        }
    }

    private void noteFailure(String test, Throwable thrown) {
        FailedTest failure = new FailedTest(className + " " + test, thrown, program);
        if (failure.endedItsRound()) {
            endRoundWith(failure);
        }
        if (!over && failures.size() < MOST_FAILURES) {
            failures.add(failure);
        }
    }

    private void endRoundWith(FailedTest failure) {
        if (!over) {
            failures.add(failure);
            cutShort = true;
            over = true;
        }
    }
}
