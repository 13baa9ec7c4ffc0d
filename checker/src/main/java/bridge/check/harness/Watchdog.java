package bridge.check.harness;

import bridge.check.finding.Location;
import bridge.check.process.Deadline;
import bridge.check.recording.EndKind;
import bridge.check.recording.Program;
import bridge.check.recording.RunEnd;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Runs a solution's code on a thread of its own, and stops it however it behaves. */
abstract class Watchdog {

    private static final int MOST_MILLIS_BETWEEN_LOOKS = 20;

    private static final int RESERVE_BYTES = 4 * 1024 * 1024;
    private static final Runtime HEAP = Runtime.getRuntime();

    // Given up when the solution may have filled the heap, so that there is room to say so.
    private static volatile byte[] reserve;

    final Program program;
    final Confinement confinement;
    final Stopwatch stopwatch;

    private final Duration timePerStep;
    private final Duration timeInAll;
    private volatile GameThreads threads;
    private Object step;
    private Duration spentBeforeStep = Duration.ZERO;

    Watchdog(Program program, Duration timePerStep, Duration timeInAll) {
        this.program = program;
        this.timePerStep = timePerStep;
        this.timeInAll = timeInAll;
        this.confinement = new Confinement(program, this::whereabouts);
        this.stopwatch = new Stopwatch();
    }

    /** Runs the solution's code to its end, on the watched thread. */
    abstract void work() throws ReflectiveOperationException;

    /** Returns a value that changes whenever the work gets on. */
    abstract Object currentStep();

    abstract boolean isOver();

    abstract void stop(RunEnd how);

    void stopBy(Throwable thrown) {
        stop(RunEnd.by(thrown, program));
    }

    void noteSleep(Duration slept, Thread sleeper) {
    }

    /** Returns once the work is over or has been stopped. */
    final void watch(GameThreads watched) {
        renewReserve();
        threads = watched;
        threads.main.start();
        try {
            lookUntilOver();
        } catch (OutOfMemoryError filledBySolution) {
            stopAt(EndKind.OUT_OF_MEMORY, threads.main);
        }
    }

    /** The body of the watched thread. */
    final void workOrStop() {
        try {
            work();
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            makeRoom();
            stopBy(thrown);
        }
    }

    Optional<Location> whereabouts() {
        return Optional.ofNullable(threads).flatMap(running -> program.locate(Stream.of(running.main.getStackTrace())));
    }

    private static void renewReserve() {
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }
    }

    // Garbage counts as used here, so it errs on the side of room.
    private static void makeRoom() {
        if (HEAP.totalMemory() - HEAP.freeMemory() > HEAP.maxMemory() / 2) {
            reserve = null;
        }
    }

    // A short game that ends in System.exit wakes nobody, so the first looks come quickly.
    private void lookUntilOver() {
        Deadline cap = Deadline.wallClockCap();
        for (int millis = 1; !isOver(); millis = Math.min(millis + 1, MOST_MILLIS_BETWEEN_LOOKS)) {
            look();
            if (cap.hasPassed() || stopwatch.spent().compareTo(timeInAll) > 0) {
                stopAt(endingOfTimeUp(timeInStep()), threads.main);
            }
            LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
        }
    }

    private void look() {
        boolean asleep = threads.areAllWaiting();
        Duration slept = stopwatch.tick(asleep);
        threads.exiting().ifPresent(thread -> stopAt(EndKind.EXITED, thread));
        if (asleep && !isOver()) {
            noteSleep(slept, threads.main);
        }
        if (timeInStep().compareTo(timePerStep) > 0) {
            stopAt(endingOfOverrun(asleep), threads.main);
        }
    }

    private Duration timeInStep() {
        Object current = currentStep();
        if (!current.equals(step)) {
            step = current;
            spentBeforeStep = stopwatch.spent();
        }
        return stopwatch.spent().minus(spentBeforeStep);
    }

    EndKind endingOfOverrun(boolean asleep) {
        return EndKind.STUCK;
    }

    EndKind endingOfTimeUp(Duration timeInStep) {
        return EndKind.OUT_OF_TIME;
    }

    private void stopAt(EndKind ending, Thread thread) {
        makeRoom();
        if (!isOver()) {
            stop(new RunEnd(ending, "", program.locate(Stream.of(thread.getStackTrace()))));
        }
    }
}
