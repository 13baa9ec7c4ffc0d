package bridge.check.child;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A JVM that runs tasks one at a time. It can be killed at any point, and starts again for the next task. */
public final class ChildJvm implements AutoCloseable {

    private final Workspace workspace;
    private final List<String> options;
    private final List<Path> classPath;
    private final Consumer<Path> furnishing;

    private Path workingFolder;
    private Process process;
    private AtomicLong computed;
    private Conversation conversation;
    private String error;

    /** The limits are JVM options. */
    public ChildJvm(Workspace workspace, List<String> limits) {
        this(workspace, limits, List.of(), empty -> { });
    }

    /** The class path follows our own. The furnishing fills the working folder before each start. */
    public ChildJvm(Workspace workspace, List<String> options, List<Path> classPath, Consumer<Path> furnishing) {
        this.workspace = workspace;
        this.options = options;
        this.classPath = classPath;
        this.furnishing = furnishing;
    }

    /** Starts the JVM if it is not running. Calling this early lets it boot while other work goes on. */
    public void start() {
        if (process == null) {
            workingFolder = workspace.newFolder();
            workspace.whileOpen(() -> furnishing.accept(workingFolder));
            computed = new AtomicLong();
            process = workspace.start(JavaCommand.forWorker(options, classPath).directory(workingFolder.toFile()));
        }
    }

    /** Returns a deadline that only this JVM's own computing brings nearer. */
    public Deadline afterComputing(Duration duration) {
        start();
        return Deadline.after(duration, computed::get);
    }

    /** Returns the task's reply, or nothing if the task threw, or the JVM died or missed the deadline. */
    public <T> Optional<T> run(Task task, Class<T> replyType, Deadline deadline) {
        error = null;
        try {
            return Optional.of(replyType.cast(replyTo(task, deadline)));
        } catch (IOException noReply) {
            close();
            return Optional.empty();
        }
    }

    /** Returns the exception that the last task threw, if it threw one. */
    public Optional<String> lastError() {
        return Optional.ofNullable(error);
    }

    /** Returns the last {@link Progress} of the last task. */
    public Optional<String> lastProgress() {
        return Optional.ofNullable(conversation).map(last -> last.progress);
    }

    @Override
    public void close() {
        if (process != null) {
            workspace.kill(process);
            workspace.delete(workingFolder);
            process = null;
        }
    }

    private Serializable replyTo(Task task, Deadline deadline) throws IOException {
        start();
        conversation = new Conversation(process, computed);
        Serializable reply = conversation.replyTo(task, deadline);
        if (reply instanceof TaskError) {
            error = ((TaskError) reply).cause;
            throw new IOException(error);
        }
        return reply;
    }
}
