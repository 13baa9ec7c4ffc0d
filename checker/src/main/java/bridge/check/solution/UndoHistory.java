package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.process.Workspace;
import bridge.text.Failure;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The runs of {@code --fix} on one solution, as numbered records in the user's home, which outlasts a restart. */
final class UndoHistory {
    private static final Text NO_HOME = new Text(
            "Nothing was changed: Java knows no home folder for you, and the old files for --undo are kept there."
                    + " Name one, by setting the variable JAVA_TOOL_OPTIONS to -Duser.home=FOLDER with a full path.",
            "--undo에 쓸 원래 파일은 홈 폴더에 보관하는데, Java가 홈 폴더를 찾지 못해 아무것도 바꾸지 않았습니다."
                    + " 환경 변수 JAVA_TOOL_OPTIONS를 -Duser.home=폴더의_전체_경로 형식으로 설정해주세요.");

    /** It is no Path, since Windows has none with a "?" in it. */
    private final File folder;
    private final boolean hasAHome;
    private final Path solution;

    /** The solution's path must be its real one. */
    UndoHistory(File home, Path solution) {
        this.solution = solution;
        this.hasAHome = home.isAbsolute();
        this.folder = new File(home, ".bridge-game/undo/" + UndoRecord.sumOf(solution.toString().getBytes(UTF_8)));
    }

    // Where Java knows no home, it says "?", which would be a folder in the current one.
    void requireAHome() {
        if (!hasAHome) {
            throw new Failure(NO_HOME);
        }
    }

    /** The run comes into place whole. */
    UndoRecord add(Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        requireAHome();
        Path draft = Files.createTempDirectory(Files.createDirectories(folder.toPath()), "draft");
        new UndoRecord(draft, solution).write(before, after);
        UndoRecord run = numbered(numbers().findFirst().orElse(0) + 1);
        Files.move(draft, run.folder, StandardCopyOption.ATOMIC_MOVE);
        return run;
    }

    List<UndoRecord> lastRunFirst() {
        return numbers().map(this::numbered).collect(Collectors.toList());
    }

    void drop(UndoRecord run) throws IOException {
        Files.move(run.folder, run.folder.resolveSibling("draft"), StandardCopyOption.ATOMIC_MOVE);
        clearDrafts();
    }

    void clearDrafts() {
        entries().filter(name -> name.startsWith("draft"))
                .forEach(name -> Workspace.remove(folder.toPath().resolve(name)));
        folder.delete();
    }

    private UndoRecord numbered(int number) {
        return new UndoRecord(folder.toPath().resolve(String.valueOf(number)), solution);
    }

    private Stream<Integer> numbers() {
        return entries().filter(name -> name.matches("\\d{1,9}")).map(Integer::valueOf)
                .sorted(Comparator.reverseOrder());
    }

    private Stream<String> entries() {
        return Stream.ofNullable(folder.list()).flatMap(Stream::of);
    }
}
