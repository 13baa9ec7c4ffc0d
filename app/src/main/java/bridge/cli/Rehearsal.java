package bridge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.process.ClassArchive;
import bridge.check.process.Jdk;
import bridge.check.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs the command on samples, to learn which classes it and its child JVMs load. */
final class Rehearsal {

    /** It ends in a result on any bridge: Q quits after a fall, and is a bad move otherwise. */
    private static final String MOVES = "3\nU\nQ\nD\nQ\nD\nQ\n";

    private final Workspace workspace;
    private final Path lists;
    private final String name;

    /** The name is that of the command's own archive. */
    Rehearsal(Workspace workspace, String name) {
        this.workspace = workspace;
        this.lists = workspace.newFolder();
        this.name = name;
    }

    void playGames() throws IOException {
        run(List.of());
        run(List.of("--seed", "42", "--lang", "en"));
    }

    /** The solution has a mistake, so that a repair is tried, and its tests use each of the course's libraries. */
    void checkASolution() throws IOException {
        Path solution = workspace.newFolder();
        write(sample("solution.txt").replace("ask(input::readMoving)", "input.readMoving()"),
                solution.resolve("src/main/java/bridge/Application.java"));
        write(sample("solution-test.txt"), solution.resolve("src/test/java/bridge/GameTest.java"));
        run(List.of("check", solution.toString()));
    }

    Set<String> classesFor(String archive) throws IOException {
        Set<String> classes = new LinkedHashSet<>();
        for (File list : lists.toFile().listFiles((folder, file) -> file.startsWith(archive))) {
            classes.addAll(classesIn(Files.readString(list.toPath(), ISO_8859_1)));
        }
        return classes;
    }

    // A child JVM is stopped by force, so its last line may be cut short. An id holds only within its own list.
    static List<String> classesIn(String list) {
        return list.substring(0, list.lastIndexOf('\n') + 1).lines().filter(line -> !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", "")).collect(Collectors.toList());
    }

    private void run(List<String> arguments) throws IOException {
        Path typed = Files.writeString(workspace.newFolder().resolve("typed"), MOVES);
        List<String> command = new ArrayList<>(List.of(Jdk.RUNNING.java().toString(),
                "-XX:TieredStopAtLevel=1", "-XX:DumpLoadedClassList=" + lists.resolve(name + "-%p"),
                "-D" + ClassArchive.LISTS + "=" + lists, "-cp", ArchiveMaker.CLASS_PATH, Main.class.getName()));
        command.addAll(arguments);
        new ProcessBuilder(command).inheritIO().redirectInput(typed.toFile()).start().onExit().join();
    }

    private static String sample(String file) throws IOException {
        try (InputStream text = Rehearsal.class.getResourceAsStream("/bridge/check/" + file)) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }

    private static void write(String text, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
