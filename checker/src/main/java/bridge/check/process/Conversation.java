package bridge.check.process;

import java.io.EOFException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** One task sent to a child JVM, and all that the child says up to its reply. */
final class Conversation {

    private static final long MILLIS_BETWEEN_LOOKS = 50;

    volatile Serializable progress;
    /** Whether the wall clock ran out. */
    boolean waitedInVain;

    private final Process child;
    private final AtomicLong computed;

    Conversation(Process child, AtomicLong computed) {
        this.child = child;
        this.computed = computed;
    }

    /** Throws if the child dies or misses the deadline. */
    Serializable replyTo(Task task, Deadline deadline) throws IOException {
        CompletableFuture<Serializable> reply = Background.supply(() -> exchange(task));
        await(reply, deadline);
        if (!reply.isDone() || reply.isCompletedExceptionally()) {
            throw new EOFException();
        }
        return reply.join();
    }

    private void await(CompletableFuture<Serializable> reply, Deadline deadline) {
        Deadline cap = Deadline.wallClockCap();
        boolean worthWaiting = true;
        while (!comesSoon(reply) && worthWaiting) {
            waitedInVain = cap.hasPassed() || deadline.hasPassed() && !deadline.countsComputing;
            worthWaiting = child.isAlive() && !deadline.hasPassed() && !waitedInVain;
        }
    }

    private static boolean comesSoon(CompletableFuture<Serializable> reply) {
        try {
            reply.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException | InterruptedException | TimeoutException none) {
            return reply.isDone();
        }
    }

    private Serializable exchange(Task task) {
        try {
            Pipe.write(task, child.getOutputStream());
            return readReply();
        } catch (IOException childHasGone) {
            throw new UncheckedIOException(childHasGone);
        }
    }

    private Serializable readReply() throws IOException {
        Serializable message = Pipe.read(child.getErrorStream());
        while (message instanceof Heartbeat || message instanceof Progress) {
            note(message);
            message = Pipe.read(child.getErrorStream());
        }
        return message;
    }

    private void note(Serializable message) {
        if (message instanceof Heartbeat) {
            computed.set(((Heartbeat) message).nanos);
            return;
        }
        progress = ((Progress) message).step;
    }
}
