package bridge.cli;

import bridge.text.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells bridge-game.cmd, which cannot compare dates, whether the jar is fresh: the status is 0 if so. */
final class JarFreshness {

    private JarFreshness() {
    }

    /** The argument is the project's folder. */
    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]);
        long built = root.resolve("app/target/bridge-game.jar").toFile().lastModified();
        List<Path> inputs = new ArrayList<>(List.of(root.resolve("pom.xml")));
        for (File module : root.toFile().listFiles(folder -> new File(folder, "pom.xml").exists())) {
            inputs.addAll(inputsOf(module.toPath()));
        }
        if (inputs.stream().anyMatch(input -> changedSince(built, input))) {
            throw new Failure();
        }
    }

    // Folders count too, so that a deleted file is a change.
    private static List<Path> inputsOf(Path module) throws IOException {
        try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
            return Stream.concat(Stream.of(module.resolve("pom.xml")), sources).collect(Collectors.toList());
        }
    }

    // A date in the future would ask for a build on every run.
    private static boolean changedSince(long built, Path input) {
        long changed = input.toFile().lastModified();
        return built < changed && changed <= System.currentTimeMillis();
    }
}
