package bridge.check.child;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A JVM that runs tasks one at a time. It can be killed at any point, and starts again for the next task. */
public final class ChildJvm implements AutoCloseable {

    private final Workspace workspace;
    private final List<String> limits;

    private Path folder;
    private Process process;

    /** The limits are JVM options. */
    public ChildJvm(Workspace workspace, List<String> limits) {
        this.workspace = workspace;
        this.limits = limits;
    }

    /** Starts the JVM if it is not running. Calling this early lets it boot while other work goes on. */
    public void start() {
        if (process == null) {
            folder = workspace.newFolder();
            process = workspace.start(JavaCommand.forWorker(folder, limits));
        }
    }

    /** Returns the task's reply, or nothing if the JVM died or missed the deadline. */
    public <T> Optional<T> run(Task task, Class<T> replyType, Deadline deadline) {
        try {
            send(task);
            return Optional.of(awaitReply(deadline).take(replyType));
        } catch (IOException noReply) {
            close();
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        if (process != null) {
            workspace.kill(process);
            workspace.delete(folder);
            process = null;
        }
    }

    private void send(Task task) throws IOException {
        start();
        workspace.whileOpen(() -> Mailbox.forTasks(folder).put(task));
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
    }

    private Mailbox awaitReply(Deadline deadline) {
        Mailbox replies = Mailbox.forReplies(folder);
        deadline.await(() -> replies.isFull() || !process.isAlive());
        return replies;
    }
}
