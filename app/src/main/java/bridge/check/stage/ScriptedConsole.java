package bridge.check.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.result.Location;
import bridge.text.LineAtATime;
import camp.nextstep.edu.missionutils.Randoms;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntSupplier;

/**
 * The standard streams and the chance that a solution meets. The first stop stands, and freezes the thread that caused
 * it: an exception could be caught, and the endless loop would go on.
 */
final class ScriptedConsole {

    private static final int MAX_WRITE = 128 * 1024;

    private final Program program;
    private final AtomicReference<Stop> stop = new AtomicReference<>();

    private volatile Recorder recorder;

    ScriptedConsole(Program program, Script first) {
        this.program = program;
        this.recorder = new Recorder(first);
    }

    void becomeStandardStreams() {
        System.setIn(new Keyboard());
        System.setOut(streamTo(Recorder::out));
        System.setErr(streamTo(Recorder::err));
    }

    /** Returns a fresh loader of the solution, whose {@code Randoms} draws from this console. */
    ClassLoader load() throws IOException, ReflectiveOperationException {
        ClassLoader loader = program.freshLoader();
        Field script = loader.loadClass(Randoms.class.getName()).getDeclaredField("script");
        script.setAccessible(true);
        IntSupplier numbers = () -> recorder.draw();
        script.set(null, numbers);
        return loader;
    }

    void begin(Script script) {
        recorder = new Recorder(script);
    }

    int typed() {
        return recorder.typed();
    }

    boolean hasStopped() {
        return stop.get() != null;
    }

    Outcome outcome() {
        return recorder.outcome(stop.get());
    }

    void stop(Stop how) {
        stop.compareAndSet(null, how);
    }

    void stopAt(Ending ending, Thread thread) {
        // Where a game waits for input is its InputView, which says nothing about why it asks.
        Optional<Location> place = program.locate(thread.getStackTrace()).filter(found -> ending != Ending.WAITING);
        stop(new Stop(ending, "", place));
    }

    private PrintStream streamTo(Function<Recorder, ByteArrayOutputStream> part) {
        return new PrintStream(new Capture(part), true, UTF_8);
    }

    private void freeze(Ending ending) {
        stopAt(ending, Thread.currentThread());
        while (true) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    private final class Keyboard extends LineAtATime {

        @Override
        protected Optional<String> readLine() {
            recorder.objectionToRead().ifPresent(ScriptedConsole.this::freeze);
            return recorder.nextLine();
        }
    }

    private final class Capture extends OutputStream {

        private final Function<Recorder, ByteArrayOutputStream> part;

        Capture(Function<Recorder, ByteArrayOutputStream> part) {
            this.part = part;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            part.apply(recorder).write(bytes, offset, Math.min(length, MAX_WRITE));
            if (recorder.isFlooded()) {
                freeze(Ending.FLOODED);
            }
        }
    }
}
