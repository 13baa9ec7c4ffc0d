package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one run of {@code --fix} changed: the files as they were, in {@code old}, and a list of them with their
 * checksums. People open that folder, so a file that is not on the list means nothing, and one that is must be whole.
 */
final class UndoRecord {
    private static final Text DAMAGED = new Text(
            "Nothing was changed: the record of --fix is incomplete, because {0} is missing or damaged. Put that file"
                    + " back as it was. To give up this undo instead, delete the folder {1}",
            "--fix 기록 중 {0} 파일이 없거나 손상되어 아무것도 되돌리지 않았습니다. 그 파일을 원래대로 돌려놓아주세요."
                    + " 되돌리기를 포기하려면 다음 폴더를 지우면 됩니다: {1}");
    private static final String LIST = "files.txt";
    private static final String HEADER = "bridge-game undo 2";
    private static final String PASSED_OVER = "passed-over";

    final Path folder;
    private final Path solution;

    UndoRecord(Path folder, Path solution) {
        this.folder = folder;
        this.solution = solution;
    }

    /** The paths count from the solution's folder. The last line of the list is the checksum of the others. */
    void write(Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        List<String> lines = new ArrayList<>(List.of(HEADER));
        for (Path file : before.keySet()) {
            save(oldTextOf(file), before.get(file));
            lines.add(sumOf(before.get(file)) + " " + sumOf(after.get(file)) + " " + file);
        }
        lines.add(sumOf(lines));
        save(folder.resolve(LIST), (String.join("\n", lines) + "\n").getBytes(UTF_8));
    }

    /** Returns every changed file, or throws a {@link Failure} if the record is not whole. */
    List<MendedFile> files() throws IOException {
        if (!Files.exists(folder.resolve(LIST)) && Files.isDirectory(folder.resolve("new"))) {
            return filesOfFormatOne();
        }
        List<String> lines = new String(read(folder.resolve(LIST)), UTF_8).lines().collect(Collectors.toList());
        int last = lines.size() - 1;
        requireWhole(last > 0 && lines.get(last).equals(sumOf(lines.subList(0, last))), folder.resolve(LIST));
        return lines.subList(1, last).stream().map(line -> listed(line.split(" ", 3))).collect(Collectors.toList());
    }

    Path oldTextOf(Path file) {
        return folder.resolve("old").resolve(file);
    }

    /** Notes that an undo found nothing to change, so that the next one may go on to the run before. */
    void passOver() throws IOException {
        Files.write(folder.resolve(PASSED_OVER), new byte[0]);
    }

    /** It holds only while the solution has the old files. Once the mended ones are back, it is next again. */
    boolean isPassedOver() throws IOException {
        return Files.exists(folder.resolve(PASSED_OVER)) && files().stream().allMatch(MendedFile::isAsBefore);
    }

    static String sumOf(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }

    private static String sumOf(List<String> lines) {
        return sumOf(String.join("\n", lines).getBytes(UTF_8));
    }

    private MendedFile listed(String[] fields) {
        Path file = Path.of(fields[2]);
        byte[] old = read(oldTextOf(file));
        requireWhole(sumOf(old).equals(fields[0]), oldTextOf(file));
        return new MendedFile(solution, file, old, fields[1]);
    }

    // Format 1 has no list, but the files as the run left them, in new.
    private List<MendedFile> filesOfFormatOne() throws IOException {
        Path mended = folder.resolve("new");
        List<MendedFile> files = SourceFolder.filesIn(folder, Files::isRegularFile).stream().map(folder::relativize)
                .filter(file -> file.getNameCount() > 1).map(file -> file.subpath(1, file.getNameCount())).distinct()
                .filter(file -> !isStray(file, Files.exists(oldTextOf(file)) && Files.exists(mended.resolve(file))))
                .map(file -> new MendedFile(solution, file, read(oldTextOf(file)), sumOf(read(mended.resolve(file)))))
                .collect(Collectors.toList());
        requireWhole(!files.isEmpty(), folder.resolve("old"));
        return files;
    }

    // A mended file has at least two of three signs, even once a person has moved it. A copy or a backup has one.
    private boolean isStray(Path file, boolean isOnBothSides) {
        String name = file.getFileName().toString();
        return name.startsWith(".") || Stream.of(isOnBothSides, name.endsWith(".java"),
                Files.exists(solution.resolve(file))).filter(sign -> sign).count() < 2;
    }

    // No file of a record is empty.
    private byte[] read(Path file) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            requireWhole(bytes.length > 0, file);
            return bytes;
        } catch (IOException unreadable) {
            throw damageTo(file);
        }
    }

    private void requireWhole(boolean isWhole, Path file) {
        if (!isWhole) {
            throw damageTo(file);
        }
    }

    private Failure damageTo(Path file) {
        return new Failure(DAMAGED.with(Visible.of(file.toString()), Visible.of(folder.toString())));
    }

    private static void save(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Draft.write(file, bytes, file);
    }
}
