package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What each run of {@code --fix} changed in one solution: a numbered folder, with the files as they were in
 * {@code old} and as the run left them in {@code new}. It lies in the user's home, which outlasts a restart.
 */
final class UndoHistory {
    private final Path folder;

    /** The solution's path must be its real one. */
    UndoHistory(Path home, Path solution) {
        this.folder = home.resolve(".bridge-game/undo")
                .resolve(UUID.nameUUIDFromBytes(solution.toString().getBytes(UTF_8)).toString());
    }

    /** The paths count from the solution's folder. The run comes into place whole. */
    void add(Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        Path draft = Files.createTempDirectory(Files.createDirectories(folder), "draft");
        for (Path file : before.keySet()) {
            write(draft.resolve("old").resolve(file), before.get(file));
            write(draft.resolve("new").resolve(file), after.get(file));
        }
        Files.move(draft, folder.resolve(String.valueOf(runs() + 1)), StandardCopyOption.ATOMIC_MOVE);
    }

    int runs() {
        return entries().filter(name -> name.matches("\\d{1,9}")).mapToInt(Integer::parseInt).max().orElse(0);
    }

    /** Returns the folder {@code old} or {@code new} of the last run. */
    Path last(String side) {
        return folder.resolve(String.valueOf(runs())).resolve(side);
    }

    Map<Path, byte[]> filesIn(Path side) throws IOException {
        Map<Path, byte[]> files = new TreeMap<>();
        for (Path file : SourceFolder.filesIn(side, Files::isRegularFile)) {
            files.put(side.relativize(file), Files.readAllBytes(file));
        }
        // Finder leaves one in each folder that it shows.
        files.keySet().removeIf(file -> file.endsWith(".DS_Store"));
        return files;
    }

    void dropLast() throws IOException {
        Files.move(last("old").getParent(), folder.resolve("draft"), StandardCopyOption.ATOMIC_MOVE);
        clearDrafts();
    }

    void clearDrafts() {
        entries().filter(name -> name.startsWith("draft")).map(folder::resolve).forEach(Workspace::remove);
        folder.toFile().delete();
    }

    private Stream<String> entries() {
        return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of);
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Draft.write(file, bytes, file);
    }
}
