package bridge.check.harness;

import bridge.check.harness.junit.Junit;
import bridge.check.process.Progress;
import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.check.recording.RoundRecord;
import bridge.check.recording.RunEnd;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Runs a round of tests, and returns its outcome. */
final class TestWatchdog extends Watchdog {

    private static final long STACK_BYTES = 1024 * 1024;
    private static final int MOST_FAILURES = 100;

    private final TestRound round;
    private final Consumer<Serializable> progress;
    private final Thread watchdog = Thread.currentThread();
    private final List<FailedTest> failures = new CopyOnWriteArrayList<>();
    private volatile String running = " ";
    private volatile boolean over;
    private volatile boolean cutShort;

    TestWatchdog(TestRound round, Consumer<Serializable> progress) {
        super(round.program, round.time, round.time);
        this.round = round;
        this.progress = progress;
    }

    RoundRecord run(ClassLoader loader) {
        watch(new GameThreads(new ThreadGroup("main"), this::workOrStop, STACK_BYTES, loader));
        return new RoundRecord(failures, stopwatch.spent(), !cutShort, confinement.refusal());
    }

    @Override
    void work() throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : round.classNames) {
            running = name + " " + name;
            classes.add(Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
        }
        new Junit(this::noteStart, this::noteFailure).run(classes, round.number);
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
    void stop(RunEnd how) {
        endRoundWith(new FailedTest(running, how));
    }

    @Override
    void stopBy(Throwable thrown) {
        endRoundWith(new FailedTest(running, thrown, program));
    }

    // Where many tests share the time, the one that happens to be running is not to blame.
    @Override
    EndKind endingOfTimeUp(Duration timeInStep) {
        if (timeInStep.compareTo(round.time.dividedBy(2)) > 0) {
            return EndKind.STUCK;
        }
        return EndKind.OUT_OF_TIME;
    }

    private void noteStart(String test) {
        running = test;
        if (!over) {
            progress.accept(new Progress(running));
        }
    }

    private void noteFailure(String test, Throwable thrown) {
        FailedTest failure = new FailedTest(test, thrown, program);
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
