package bridge.check.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Location;
import bridge.check.harness.agent.ExceptionWatch;
import bridge.check.recording.EndKind;
import bridge.check.recording.MadeException;
import bridge.check.recording.Program;
import bridge.check.recording.RunEnd;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import bridge.check.recording.Sleep;
import bridge.text.LineAtATime;
import bridge.text.Text;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The standard streams and the chance that a solution meets. The first stop stands, and freezes the thread that caused
 * it: an exception could be caught, and the endless loop would go on.
 */
final class ScriptedConsole {

    private static final int MAX_WRITE = 128 * 1024;
    private static final int MAX_RECORDED_BYTES = 2 * 1024 * 1024;
    private static final String CONSOLE = "camp.nextstep.edu.missionutils.Console";

    private final Program program;
    private final Scenario scenario;
    private final List<RunRecord> finished = new ArrayList<>();
    private final AtomicReference<RunEnd> stop = new AtomicReference<>();
    private final AtomicLong progress = new AtomicLong();
    // It is woken at a stop, since on Windows its shortest wait lasts about 15 ms.
    private final Thread watchdog = Thread.currentThread();

    private volatile StepRecorder recorder;
    private long recordedBytes;
    private volatile PrintStream out;
    private volatile Location closedAt;

    ScriptedConsole(Program program, Scenario scenario) {
        this.program = program;
        this.scenario = scenario;
        this.recorder = new StepRecorder(scenario.entryPoints[0], scenario.scripts[0]);
    }

    /** Returns the group in which the game must run. */
    ThreadGroup threadGroup() {
        if (!scenario.recordsExceptions) {
            return new ThreadGroup("main");
        }
        return ExceptionWatch.of(made -> recorder.noteException(() -> new MadeException(made, program)));
    }

    /** Each of the course's tests has streams of its own, so one that a static field keeps leads nowhere. */
    synchronized void begin(int step) {
        if (step > 0) {
            recordedBytes += recorder.printedBytes();
            finished.add(outcomeOfStep(new RunEnd(EndKind.RETURNED)));
            recorder = new StepRecorder(scenario.entryPoints[step], scenario.scripts[step]);
        }
        progress.incrementAndGet();
        StepRecorder own = recorder;
        if (own.entryPoint.isCourseTest()) {
            becomeStandardStreams(() -> own);
        }
    }

    void becomeStandardStreams() {
        becomeStandardStreams(() -> recorder);
    }

    private void becomeStandardStreams(Supplier<StepRecorder> target) {
        System.setIn(new Keyboard(target));
        closedAt = null;
        out = new PrintStream(new Capture(target, current -> current.out), true, UTF_8);
        System.setOut(out);
        System.setErr(new PrintStream(new Capture(target, current -> current.err), true, UTF_8));
    }

    int draw(int from, int to) {
        if (from != 0 || to != 1) {
            recorder.noteWrongRange(() -> placeOfDraw(from, to));
        }
        int number = recorder.draw();
        recorder.noteDraw(this::placeIfTraced);
        return number;
    }

    void noteSleep(Sleep sleep) {
        recorder.noteSleep(sleep);
    }

    /** Returns a number that grows with each step begun and each line read. */
    long progress() {
        return progress.get();
    }

    /** Tells whether so much is on record that the remaining steps must be left for another scenario. */
    synchronized boolean isFull() {
        return recordedBytes > MAX_RECORDED_BYTES;
    }

    boolean hasStopped() {
        return stop.get() != null;
    }

    synchronized RunRecord outcome() {
        return outcomeOfStep(stop.get()).after(finished);
    }

    void stop(RunEnd how) {
        stop.compareAndSet(null, how);
        LockSupport.unpark(watchdog);
    }

    private RunRecord outcomeOfStep(RunEnd how) {
        RunRecord outcome = recorder.outcome(how).recordingExceptions(scenario.recordsExceptions);
        // A stream has an error once it is written to after its end. A frozen thread may hold the lock of an open one.
        if (closedAt != null && out.checkError()) {
            return outcome.losingOutputAfter(closedAt);
        }
        return outcome;
    }

    private Location placeOfDraw(int from, int to) {
        Text call = Text.literal("Randoms.pickNumberInRange(" + from + ", " + to + ")");
        return program.locateCaller().map(at -> new Location(at.file(), at.line(), call)).orElse(null);
    }

    private Location placeIfTraced() {
        if (!scenario.traced) {
            return null;
        }
        return program.locateCaller().orElse(null);
    }

    private void freeze(EndKind ending) {
        stop(new RunEnd(ending, "", program.locateCaller()));
        while (true) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    private final class Keyboard extends LineAtATime {

        private final Supplier<StepRecorder> target;

        Keyboard(Supplier<StepRecorder> target) {
            this.target = target;
        }

        @Override
        protected Optional<String> readLine() {
            target.get().beginRead(placeIfTraced()).ifPresent(ScriptedConsole.this::freeze);
            progress.incrementAndGet();
            if (target.get().entryPoint.isCourseTest() && !isReadByConsole()) {
                return target.get().allLines();
            }
            return target.get().nextLine();
        }

        // The course's test offers its input at once. Console keeps what it reads ahead, but other readers may not.
        private boolean isReadByConsole() {
            return Stream.of(new Throwable().getStackTrace()).anyMatch(frame -> frame.getClassName().equals(CONSOLE));
        }
    }

    private final class Capture extends OutputStream {

        private final Supplier<StepRecorder> target;
        private final Function<StepRecorder, Captured> stream;

        Capture(Supplier<StepRecorder> target, Function<StepRecorder, Captured> stream) {
            this.target = target;
            this.stream = stream;
        }

        @Override
        public void close() {
            if (stream.apply(target.get()) == target.get().out) {
                closedAt = program.locateCaller().orElse(null);
            }
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            byte[] kept = Arrays.copyOfRange(bytes, offset, offset + Math.min(length, MAX_WRITE));
            stream.apply(target.get()).write(kept, ScriptedConsole.this::placeIfTraced);
            if (target.get().isFlooded()) {
                freeze(EndKind.FLOODED);
            }
        }
    }
}
