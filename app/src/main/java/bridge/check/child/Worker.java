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
        while (doorbell.read() != -1) {
            Mailbox.forTasks(folder).take(Task.class).run(Mailbox.forReplies(folder)::put);
        }
    }
}
