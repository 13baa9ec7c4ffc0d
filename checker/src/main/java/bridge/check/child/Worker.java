package bridge.check.child;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** The main class of a child JVM. Each byte on its input announces a task, and the end of its input ends it. */
final class Worker {

    private Worker() {
    }

    public static void main(String[] args) throws IOException {
        InputStream doorbell = System.in;
        Path folder = Path.of(args[0]);
        Thread worker = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> outlastExit(worker)));
        while (doorbell.read() != -1) {
            runTask(folder);
        }
    }

    private static void runTask(Path folder) {
        Mailbox replies = Mailbox.forReplies(folder);
        try {
            Mailbox.forTasks(folder).take(Task.class).run(replies::put);
        } catch (IOException | RuntimeException | Error ours) {
            replies.put(new TaskError(ours));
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
