package bridge.check.process;

import bridge.check.judging.NotJudged;
import bridge.text.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Owns every temporary file and child process of a check, and removes them all at the end or on Ctrl-C. */
public final class Workspace implements AutoCloseable {

    private static final Pattern OF_A_RUN = Pattern.compile("bridge-check-(\\d{1,10})-\\d+");

    private final Set<Process> processes = new HashSet<>();

    private final Path parent;
    private Path root;
    private boolean closed;

    public Workspace() {
        this(Path.of(System.getProperty("java.io.tmpdir")));
    }

    /** Its folder lies in the given one, from which it also removes those of runs that were killed. */
    public Workspace(Path parent) {
        this.parent = parent;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** All such folders lie side by side. */
    public synchronized Path newFolder() {
        requireOpen();
        try {
            return Files.createTempDirectory(root(), null);
        } catch (IOException cause) {
            throw new Failure(NotJudged.byFailedWrite(cause).finding().message());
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
            throw new Failure(NotJudged.byFailedWrite(cause).finding().message());
        }
    }

    public synchronized void delete(Path folder) {
        remove(folder);
    }

    /** Removes a folder as far as possible. What a solution made undeletable must not stop the report. */
    public static void remove(Path folder) {
        childrenOf(folder).forEach(Workspace::remove);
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
        childrenOf(folder).forEach(Workspace::remove);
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
        process.destroyForcibly();
        process.onExit().join();
        processes.remove(process);
    }

    // After Ctrl-C, this ends the calling thread's work without a message.
    private void requireOpen() {
        if (closed) {
            throw new Failure();
        }
    }

    private Path root() throws IOException {
        if (root == null) {
            root = Files.createTempDirectory(parent, "bridge-check-" + ProcessHandle.current().pid() + "-")
                    .toAbsolutePath();
            childrenOf(parent.toRealPath()).stream().filter(this::isLeftOver).forEach(Workspace::remove);
        }
        return root;
    }

    private boolean isLeftOver(Path folder) {
        Matcher name = OF_A_RUN.matcher(folder.getFileName().toString());
        try {
            return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                    && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(root));
        } catch (IOException gone) {
            return false;
        }
    }

    private static List<Path> childrenOf(Path folder) {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.collect(Collectors.toList());
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
