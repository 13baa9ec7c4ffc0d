package bridge.check.child;

import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Owns every temporary file and child process of a check, and removes them all at the end or on Ctrl-C. */
public final class Workspace implements AutoCloseable {

    static final Text CANNOT_WRITE = new Text(
            "Cannot write a temporary file: {0}. Free some space, or point java.io.tmpdir at another folder.",
            "임시 파일을 만들 수 없습니다: {0}. 공간을 비우거나 java.io.tmpdir에 다른 폴더를 지정해주세요.");

    private static final int MOST_LISTINGS = 20;

    private final Set<Process> processes = new HashSet<>();

    private Path root;
    private boolean closed;

    public Workspace() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** All such folders lie side by side. */
    public synchronized Path newFolder() {
        requireOpen();
        try {
            return Files.createTempDirectory(root(), null);
        } catch (IOException cause) {
            throw new Failure(CANNOT_WRITE.with(reasonFor(cause)));
        }
    }

    /** Runs an action that writes into the workspace, so that it cannot overlap with the removal. */
    public synchronized void whileOpen(Runnable action) {
        requireOpen();
        action.run();
    }

    /** Writes a file in the workspace, or throws a {@link Failure}. */
    public synchronized void write(InputStream content, Path file) {
        requireOpen();
        try (content) {
            Files.createDirectories(file.getParent());
            Files.copy(content, file);
        } catch (IOException cause) {
            throw new Failure(CANNOT_WRITE.with(reasonFor(cause)));
        }
    }

    /** Removes a folder as far as possible. What a solution made undeletable must not stop the report. */
    public synchronized void delete(Path folder) {
        empty(folder);
        // From JDK 25 on, Windows keeps a read-only file (JDK-8355954).
        if (!folder.toFile().delete() && !Files.isSymbolicLink(folder) && folder.toFile().setWritable(true)) {
            folder.toFile().delete();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        List.copyOf(processes).forEach(this::kill);
        if (root != null) {
            delete(root);
        }
    }

    synchronized void empty(Path folder) {
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            childrenOf(folder).forEach(this::delete);
        }
    }

    static String reasonFor(Throwable failedWrite) {
        return Visible.of(String.valueOf(failedWrite.getMessage()));
    }

    synchronized Process start(ProcessBuilder command) {
        requireOpen();
        try {
            Process process = command.start();
            processes.add(process);
            return process;
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    synchronized void kill(Process process) {
        List<ProcessHandle> offspring = descendantsOf(process);
        process.destroyForcibly();
        offspring.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        processes.remove(process);
    }

    // On macOS the listing can fail when another process starts or ends meanwhile (JDK-8339487).
    private static List<ProcessHandle> descendantsOf(Process process) {
        for (int attempt = 0; attempt < MOST_LISTINGS; attempt++) {
            try {
                return process.descendants().collect(Collectors.toList());
            } catch (RuntimeException tableChanged) {
                Thread.yield();
            }
        }
        return List.of();
    }

    // After Ctrl-C, this ends the calling thread's work without a message.
    private void requireOpen() {
        if (closed) {
            throw new Failure();
        }
    }

    private Path root() throws IOException {
        if (root == null) {
            root = Files.createTempDirectory("bridge-check-").toAbsolutePath();
        }
        return root;
    }

    private static List<Path> childrenOf(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.collect(Collectors.toList());
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
