package bridge.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;

/** Copies a solution's folder, so that it can read a file by its project path and still write nothing there. */
final class ProjectCopy {

    private static final Set<String> LEFT_OUT =
            Set.of(".git", ".gradle", ".idea", "build", "out", "target", "node_modules");
    private static final int MOST_FILES = 2000;
    private static final long MOST_BYTES = 50 * 1024 * 1024;

    private int files;
    private long bytes;

    private ProjectCopy() {
    }

    static void make(Path project, Path copy) {
        ProjectCopy copier = new ProjectCopy();
        childrenOf(project.toFile()).filter(child -> !LEFT_OUT.contains(child.getName()))
                .sorted(Comparator.comparing(child -> !child.getName().equals("src")))
                .forEach(child -> copier.copy(child, copy));
        // Gradle has made it by the time that the tests run.
        copy.resolve("build").toFile().mkdir();
    }

    // Links are followed, so none leads back into the project. The limit on files also ends a loop of them.
    private void copy(File original, Path folder) {
        try {
            if (++files <= MOST_FILES) {
                copyTo(original, folder.resolve(original.getName()));
            }
        } catch (IOException | InvalidPathException unreadable) {
            // The solution could not read it either.
        }
    }

    private void copyTo(File original, Path copy) throws IOException {
        if (original.isDirectory()) {
            Files.createDirectories(copy);
            childrenOf(original).forEach(child -> copy(child, copy));
        }
        if (original.isFile() && bytes + original.length() <= MOST_BYTES) {
            bytes += original.length();
            Files.copy(original.toPath(), copy);
        }
    }

    private static Stream<File> childrenOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
    }
}
