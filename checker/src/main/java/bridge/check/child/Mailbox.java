package bridge.check.child;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Passes one object at a time through a file, since a solution may print anything on the child's own streams. */
final class Mailbox {

    private final Path file;

    private Mailbox(Path file) {
        this.file = file;
    }

    static Mailbox forTasks(Path folder) {
        return new Mailbox(folder.resolve("task"));
    }

    static Mailbox forReplies(Path folder) {
        return new Mailbox(folder.resolve("reply"));
    }

    /** The object appears whole or not at all. */
    void put(Serializable object) {
        Path draft = file.resolveSibling("draft");
        try {
            write(object, draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    boolean isFull() {
        return Files.exists(file);
    }

    <T> T take(Class<T> type) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(in.readObject());
        } catch (ClassNotFoundException foreign) {
            throw new IOException(foreign);
        }
    }

    private static void write(Serializable object, Path to) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(to)))) {
            out.writeObject(object);
        }
    }
}
