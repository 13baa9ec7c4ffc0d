package bridge.check;

import bridge.check.child.Workspace;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a solution is compiled and run against: our version of the course's library, then the user's class path. */
final class Libraries {

    private static final Text MISSING = new Text(
            "--classpath names '{0}', which does not exist.",
            "--classpath에 지정한 경로가 없습니다: '{0}'");

    private Libraries() {
    }

    /** Copies the two classes out, because the rest of our jar would stand in for classes that a solution lacks. */
    static List<Path> prepare(Workspace workspace, String userClassPath) {
        Path course = workspace.newFolder();
        workspace.whileOpen(() -> List.of("Console", "Randoms").forEach(type -> copy(type, course)));
        List<Path> libraries = new ArrayList<>(List.of(course));
        Stream.of(userClassPath.split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .forEach(entry -> libraries.addAll(expand(new File(entry))));
        return libraries;
    }

    private static void copy(String type, Path folder) {
        String name = "camp/nextstep/edu/missionutils/" + type + ".class";
        try (InputStream bytes = Libraries.class.getResourceAsStream("/" + name)) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.copy(bytes, folder.resolve(name));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    // As for java itself, "lib/*" means every jar in lib.
    private static List<Path> expand(File entry) {
        if (!entry.getName().equals("*")) {
            return List.of(existing(entry));
        }
        File[] files = existing(entry.getAbsoluteFile().getParentFile()).toFile().listFiles();
        return Stream.ofNullable(files).flatMap(Stream::of)
                .filter(file -> file.getName().toLowerCase(Locale.ROOT).endsWith(".jar"))
                .sorted().map(File::toPath).collect(Collectors.toList());
    }

    private static Path existing(File entry) {
        if (!entry.exists()) {
            throw new Failure(MISSING.with(Visible.of(entry.getPath())));
        }
        return entry.toPath().toAbsolutePath();
    }
}
