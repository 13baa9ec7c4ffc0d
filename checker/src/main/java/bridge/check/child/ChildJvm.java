package bridge.check.child;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A JVM that runs tasks one at a time. It can be killed at any point, and starts again for the next task. */
public final class ChildJvm implements AutoCloseable {

    private final Workspace workspace;
    private final List<String> limits;

    private Path mail;
    private Path workingFolder;
    private Process process;
    private String error;

    /** The limits are JVM options. */
    public ChildJvm(Workspace workspace, List<String> limits) {
        this.workspace = workspace;
        this.limits = limits;
    }

    /** Starts the JVM if it is not running. Calling this early lets it boot while other work goes on. */
    public void start() {
        if (process == null) {
            mail = workspace.newFolder();
            workingFolder = workspace.newFolder();
            process = workspace.start(JavaCommand.forWorker(mail, limits).directory(workingFolder.toFile()));
        }
    }

    /** Returns a deadline that only this JVM's own computing brings nearer. */
    public Deadline afterComputing(Duration duration) {
        start();
        return Deadline.after(duration, new ProcessorTime(process::toHandle));
    }

    /** Returns the task's reply, or nothing if the task threw, or the JVM died or missed the deadline. */
    public <T> Optional<T> run(Task task, Class<T> replyType, Deadline deadline) {
        error = null;
        try {
            send(task);
            return Optional.of(replyType.cast(awaitReply(deadline)));
        } catch (IOException noReply) {
            close();
            return Optional.empty();
        }
    }

    /** Returns the exception that the last task threw, if it threw one. */
    public Optional<String> lastError() {
        return Optional.ofNullable(error);
    }

    @Override
    public void close() {
        if (process != null) {
            workspace.kill(process);
            workspace.delete(mail);
            workspace.delete(workingFolder);
            process = null;
        }
    }

    private void send(Task task) throws IOException {
        start();
        workspace.whileOpen(() -> Mailbox.forTasks(mail).put(task));
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
    }

    private Serializable awaitReply(Deadline deadline) throws IOException {
        Mailbox replies = Mailbox.forReplies(mail);
        Deadline cap = Deadline.wallClockCap();
        deadline.await(() -> replies.isFull() || !process.isAlive() || cap.hasPassed());
        Serializable reply = replies.take(Serializable.class);
        if (reply instanceof TaskError) {
            error = ((TaskError) reply).cause;
            throw new IOException(error);
        }
        return reply;
    }
}
