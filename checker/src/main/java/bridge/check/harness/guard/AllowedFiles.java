package bridge.check.harness.guard;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that a solution may use: its copy, its home and temporary folders, the JDK and the class path. */
final class AllowedFiles {

    // Taken before any solution's code has run, which could set the properties.
    private static final List<Path> OWN = realPaths(Stream.of("user.dir", "user.home", "java.io.tmpdir")
            .map(System::getProperty).map(Path::of));
    private static final List<Path> JDK = realPaths(withItsLinks(Path.of(System.getProperty("java.home"))));
    private static final String OUR_CLASS_PATH = System.getProperty("java.class.path");
    private static final Set<String> DEVICES = Set.of("/dev/null", "/dev/random", "/dev/urandom", "NUL");

    private final List<Path> readable = new ArrayList<>(OWN);

    /** A relative entry lies in the copy, and gives no right to where a link there leads. */
    AllowedFiles(List<Path> classPath) {
        Stream<Path> ours = Stream.of(OUR_CLASS_PATH.split(File.pathSeparator)).map(Path::of);
        readable.addAll(JDK);
        readable.addAll(realPaths(Stream.concat(ours, classPath.stream()).filter(Path::isAbsolute)));
    }

    boolean allow(Access access, String file) {
        try {
            return DEVICES.contains(file) || allow(access, Path.of(file).toAbsolutePath());
        } catch (IOException | InvalidPathException leadsNowhereKnown) {
            return false;
        }
    }

    private boolean allow(Access access, Path file) throws IOException {
        Path real = realPathOf(file);
        if (access == Access.WRITE) {
            return OWN.stream().anyMatch(real::startsWith);
        }
        return readable.stream().anyMatch(real::startsWith)
                || access == Access.LOOK && readable.stream().anyMatch(folder -> folder.startsWith(real));
    }

    // A system's own JDK may keep its settings elsewhere.
    private static Stream<Path> withItsLinks(Path jdk) {
        try (Stream<Path> links = Files.find(jdk, 4, (file, kind) -> kind.isSymbolicLink() && Files.exists(file))) {
            return Stream.concat(Stream.of(jdk), links).collect(Collectors.toList()).stream();
        } catch (IOException | UncheckedIOException unlisted) {
            return Stream.of(jdk);
        }
    }

    /** Follows the links in the part of the path that exists. */
    private static Path realPathOf(Path file) throws IOException {
        if (file.getParent() == null || Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return file.toRealPath();
        }
        return realPathOf(file.getParent()).resolve(file.getFileName()).normalize();
    }

    private static List<Path> realPaths(Stream<Path> paths) {
        List<Path> real = new ArrayList<>();
        try {
            for (Path path : paths.collect(Collectors.toList())) {
                real.add(realPathOf(path.toAbsolutePath()));
            }
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return real;
    }
}
