package bridge.check.process;

import bridge.check.judging.NotJudged;
import bridge.text.Text;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A JVM that runs tasks one at a time. It can be killed at any point, and starts again for the next task. */
public final class ChildJvm implements AutoCloseable {

    private static final Text OVERLOADED = new Text(
            "Not judged: this machine stopped or starved the checker's JVM. It may be overloaded; try again",
            "이 컴퓨터에서 검사용 JVM이 제때 실행되지 않아 판정하지 못했습니다. 부하가 줄면 다시 검사해주세요");

    private final Workspace workspace;
    /** The first is in use. Each other one stands in if those before it do not start. */
    private final Deque<JavaCommand> commands;
    private final Consumer<Path> prepareFolder;

    private final AtomicLong computed = new AtomicLong();
    private long taken;
    private Path workingFolder;
    private Path temporaryFolder;
    private Path homeFolder;
    private Process process;
    private Conversation conversation;

    public ChildJvm(Workspace workspace, JavaCommand command) {
        this(workspace, List.of(command), empty -> { });
    }

    /** The consumer fills the working folder before each start. */
    public ChildJvm(Workspace workspace, List<JavaCommand> commands, Consumer<Path> prepareFolder) {
        this.workspace = workspace;
        this.commands = new ArrayDeque<>(commands);
        this.prepareFolder = prepareFolder;
    }

    /** Starts the JVM if it is not running. Calling this early lets it boot while other work goes on. */
    public void start() {
        if (process == null) {
            workingFolder = workspace.newFolder();
            temporaryFolder = workspace.newFolder();
            homeFolder = workspace.newFolder();
            workspace.whileOpen(() -> prepareFolder.accept(workingFolder));
            taken -= computed.getAndSet(0);
            process = workspace.start(
                    commands.peek().with(temporaryFolder, homeFolder).directory(workingFolder.toFile()));
        }
    }

    /** Puts its folders back as they were at the start. */
    public void resetFolders() {
        if (process != null) {
            List.of(temporaryFolder, homeFolder, workingFolder).forEach(workspace::empty);
            workspace.whileOpen(() -> prepareFolder.accept(workingFolder));
        }
    }

    /** Lets the JVM drop what its tasks have left behind. One that dies of it starts again for the next task. */
    public void collectGarbage() {
        if (process != null) {
            replyTo(ChildJvm::answerAfterCollecting, Deadline.wallClockCap());
        }
    }

    /** Returns a deadline that only this JVM's own computing brings nearer. */
    public Deadline afterComputing(Duration duration) {
        start();
        return Deadline.afterComputing(duration, computed::get);
    }

    /** Returns the processor time that it has used since the last call, with that of each start. */
    public Duration takeComputed() {
        long nanos = computed.get() - taken;
        taken += nanos;
        return Duration.ofNanos(nanos);
    }

    /**
     * Returns the task's reply, or nothing if the task computes past its deadline or kills the JVM. If the lack of a
     * reply is not the task's doing, it throws {@link NotJudged} with the reason.
     */
    public <T> Optional<T> ask(Task task, Class<T> replyType, Deadline deadline) {
        Optional<T> reply = askOnce(task, replyType, deadline);
        if (reply.isPresent() || deadline.hasPassed()) {
            return reply;
        }
        // The machine can kill a JVM too. It is the task's doing only if a JVM that has just answered dies again.
        requireAnAnswer(deadline);
        return askOnce(task, replyType, deadline);
    }

    public Jdk jdk() {
        return commands.peek().jdk;
    }

    /** Returns the reason for a skip when the wall clock has run out, though the solution had time left. */
    public static NotJudged overloaded() {
        return new NotJudged(OVERLOADED);
    }

    /** Returns the last {@link Progress} of the last task. */
    public <T> Optional<T> lastProgress(Class<T> type) {
        return Optional.ofNullable(conversation).map(last -> type.cast(last.progress));
    }

    @Override
    public void close() {
        if (process != null) {
            workspace.kill(process);
            List.of(temporaryFolder, homeFolder, workingFolder).forEach(workspace::delete);
            process = null;
        }
    }

    private void requireAnAnswer(Deadline deadline) {
        while (askOnce(answer -> answer.accept("ready"), String.class, deadline).isEmpty()) {
            if (commands.size() == 1) {
                throw overloaded();
            }
            commands.remove();
        }
    }

    private static void answerAfterCollecting(Consumer<Serializable> answer) {
        System.gc();
        answer.accept("collected");
    }

    private <T> Optional<T> askOnce(Task task, Class<T> replyType, Deadline deadline) {
        Optional<Serializable> reply = replyTo(task, deadline);
        if (reply.isEmpty() && conversation.waitedInVain) {
            throw overloaded();
        }
        if (reply.filter(TaskError.class::isInstance).isPresent()) {
            close();
            throw new NotJudged(((TaskError) reply.get()).skip);
        }
        return reply.map(replyType::cast);
    }

    private Optional<Serializable> replyTo(Task task, Deadline deadline) {
        start();
        conversation = new Conversation(process, computed);
        try {
            return Optional.of(conversation.replyTo(task, deadline));
        } catch (IOException noReply) {
            close();
            return Optional.empty();
        }
    }
}
