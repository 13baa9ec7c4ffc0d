package bridge.check.process;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** The main class of a child JVM. Tasks come on standard input, and replies go to standard error. */
final class Worker {

    private static final Duration BETWEEN_HEARTBEATS = Duration.ofMillis(500);

    private final InputStream tasks = System.in;
    private final OutputStream replies = new FileOutputStream(FileDescriptor.err);

    private final LongSupplier computing = ProcessorTime.sinceTheStart();
    private long toldComputing;
    private volatile boolean busy;

    private Worker() {
    }

    public static void main(String[] args) throws IOException {
        Worker worker = new Worker();
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> outlastExit(main)));
        Background.start(worker::beat);
        while (true) {
            worker.run((Task) Pipe.read(worker.tasks));
        }
    }

    private void run(Task task) {
        busy = true;
        try {
            task.run(this::sendAfterAHeartbeat);
        } catch (IOException | RuntimeException | Error ours) {
            send(new TaskError(ours));
        }
        busy = false;
    }

    // Between tasks nobody reads, and the pipe would fill up.
    private void beat() {
        while (true) {
            LockSupport.parkNanos(BETWEEN_HEARTBEATS.toNanos());
            if (busy) {
                sendHeartbeat();
            }
        }
    }

    // Most tasks end between two beats, and the JVM may be killed after any.
    private void sendAfterAHeartbeat(Serializable message) {
        sendHeartbeat();
        send(message);
    }

    private synchronized void sendHeartbeat() {
        try {
            long nanos = computing.getAsLong();
            if (nanos > toldComputing) {
                send(new Heartbeat(nanos));
                toldComputing = nanos;
            }
        } catch (OutOfMemoryError filledByTheTask) {
            // The next one tells the same time.
        }
    }

    private synchronized void send(Serializable message) {
        try {
            Pipe.write(message, replies);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    // System.exit waits for the hooks. So it stops only the thread that calls it, and the next game needs no new JVM.
    private static void outlastExit(Thread worker) {
        try {
            worker.join();
        } catch (InterruptedException unexpected) {
            Thread.currentThread().interrupt();
        }
    }
}
