package bridge.check.solution;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;

/** Copies a solution's folder, so that it can read a file by its project path and still write nothing there. */
public final class ProjectCopy {

    /** Where Gradle puts the resources, relative to the project. */
    public static final Path MAIN_RESOURCES = Path.of("build/resources/main");
    public static final Path TEST_RESOURCES = Path.of("build/resources/test");

    private static final Set<String> LEFT_OUT =
            Set.of(".git", ".gradle", ".idea", "build", "out", "target", "node_modules");
    private static final int MOST_FILES = 2000;
    private static final long MOST_BYTES = 50 * 1024 * 1024;

    private final File project;
    private int files;
    private long bytes;

    private ProjectCopy(Path project) {
        this.project = project.toFile();
    }

    public static void make(Path project, Path copy) {
        ProjectCopy resources = new ProjectCopy(project);
        copy.resolve(MAIN_RESOURCES).getParent().toFile().mkdirs();
        resources.copy(project.resolve("src/main/resources").toFile(), copy, MAIN_RESOURCES.toString());
        resources.copy(project.resolve("src/test/resources").toFile(), copy, TEST_RESOURCES.toString());
        ProjectCopy rest = new ProjectCopy(project);
        childrenOf(project.toFile()).filter(child -> !LEFT_OUT.contains(child.getName()))
                .sorted(Comparator.comparing(child -> !child.getName().equals("src")))
                .forEach(child -> rest.copy(child, copy, child.getName()));
    }

    // The limit on files also ends a loop of links.
    private void copy(File original, Path folder, String name) {
        try {
            if (++files <= MOST_FILES) {
                copyOrLink(original, folder.resolve(name));
            }
        } catch (IOException | InvalidPathException unreadable) {
            // The solution could not read it either.
        }
    }

    // A link within the project is followed, so none leads back there. Any other stays a link, for the guard to refuse.
    private void copyOrLink(File original, Path copy) throws IOException {
        Path real = original.toPath().toRealPath();
        if (!real.startsWith(project.toPath().toRealPath())) {
            Files.createSymbolicLink(copy, real);
            return;
        }
        copyTo(original, copy);
    }

    private void copyTo(File original, Path copy) throws IOException {
        if (original.isDirectory()) {
            Files.createDirectories(copy);
            childrenOf(original).forEach(child -> copy(child, copy, child.getName()));
        }
        if (original.isFile() && bytes + original.length() <= MOST_BYTES) {
            bytes += original.length();
            Files.copy(original.toPath(), copy);
        }
    }

    private static Stream<File> childrenOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }
}
