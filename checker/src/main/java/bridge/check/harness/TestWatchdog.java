package bridge.check.harness;

import bridge.check.harness.junit.Junit;
import bridge.check.harness.junit.JunitFailure;
import bridge.check.process.Progress;
import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.check.recording.RoundRecord;
import bridge.check.recording.RunEnd;
import camp.nextstep.edu.missionutils.test.FixedChance;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private final CourseConsole console;
    private final UnmockedDraws draws;
    private int drawsBeforeTheTest;
    private Optional<StaticState> state = Optional.empty();
    private List<String> changedBeforeTheTest = List.of();
    private volatile String running = " ";
    private volatile boolean over;
    private volatile boolean cutShort;

    TestWatchdog(TestRound round, CourseConsole console, UnmockedDraws draws, Consumer<Serializable> progress) {
        super(round.program, round.time, round.time);
        this.round = round;
        this.console = console;
        this.draws = draws;
        this.progress = progress;
    }

    RoundRecord run(ClassLoader loader) {
        console.whenItKeepsReading = () -> stop(new RunEnd(EndKind.KEPT_READING, "", program.locateCaller()));
        watch(new GameThreads(new ThreadGroup("main"), this::workOrStop, STACK_BYTES, loader));
        return new RoundRecord(failures, stopwatch.spent(), stopwatch.asleep(), !cutShort, confinement.refusal())
                .leftToChance(draws.drawn() > 0, Boolean.getBoolean(FixedChance.DREW));
    }

    @Override
    void work() throws ClassNotFoundException {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        List<Class<?>> classes = load(loader);
        if (round.watchesState) {
            state = Optional.of(new StaticState(program.fileOfClass.keySet(), loader));
        }
        runTests(classes);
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

    private List<Class<?>> load(ClassLoader loader) throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : round.classNames) {
            running = name + " " + name;
            classes.add(Class.forName(name, false, loader));
        }
        return classes;
    }

    private void runTests(List<Class<?>> classes) {
        // JUnit makes a test's object before it tells of the start, so a test's numbers begin where the last one ended.
        Junit junit = new Junit(this::noteStart, this::noteFailure, () -> drawsBeforeTheTest = draws.drawn());
        if (round.onlyTest == null) {
            junit.run(classes, round.number);
            return;
        }
        junit.runOnly(round.onlyTest, classes.get(0), round.number);
    }

    private void noteStart(String test) {
        running = test;
        console.beginTest();
        changedBeforeTheTest = state.map(StaticState::changedFields).orElse(List.of());
        if (!over) {
            progress.accept(new Progress(running));
        }
    }

    private FailedTest recordOf(JunitFailure reported) {
        FailedTest failure = new FailedTest(reported.id, reported.thrown, program);
        failure.uniqueId = reported.uniqueId;
        failure.parameters = reported.parameters;
        failure.isMarkedTwice = reported.isMarkedTwice;
        failure.readLeftovers = console.readLeftovers;
        explain(failure, new FailureSigns(reported, program, failure));
        noteWhatCameBefore(failure);
        return failure;
    }

    private void noteWhatCameBefore(FailedTest failure) {
        failure.changedFields.addAll(changedBeforeTheTest);
        failure.order.addAll(List.of(round.classNames));
        failure.round = round.number;
        failure.drawsBefore = drawsBeforeTheTest;
    }

    private static void explain(FailedTest failure, FailureSigns signs) {
        TestHint.of(signs).ifPresent(hint -> failure.hint = hint.wordsFor(signs));
        signs.nonStaticSource().ifPresent(failure.blamed::add);
    }

    private void noteFailure(JunitFailure reported) {
        FailedTest failure = recordOf(reported);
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
