package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.text.Failure;
import bridge.text.Shell;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes mended sources into a solution's folder, and undoes that: all files or none, and never over an edit. */
public final class SourceRewrite {
    private static final Text OUTSIDE = new Text(
            "Nothing was changed: {0} lies outside the solution, behind a link. Put the file itself there.",
            "{0} 파일이 링크를 거쳐 풀이 폴더 밖에 있어 아무것도 바꾸지 않았습니다. 파일을 풀이 폴더 안으로 옮겨주세요.");
    private static final Text READ_ONLY = new Text(
            "Nothing was changed: {0} is read-only. Make it writable, and run the command again.",
            "{0} 파일이 읽기 전용이라 아무것도 바꾸지 않았습니다. 쓰기를 허용한 뒤 다시 실행해주세요.");
    private static final Text EDITED = new Text(
            "Nothing was changed: {0} was edited during the check. Run --fix again.",
            "검사하는 동안 {0} 파일이 바뀌어 아무것도 고치지 않았습니다. 다시 실행해주세요.");
    private static final Text EDITED_SINCE = new Text(
            "Nothing was changed: {0} has changed since --fix, and to undo would lose that. Its old text is in {1}",
            "--fix 뒤에 {0} 파일이 또 바뀌어서, 그 내용을 잃지 않도록 아무것도 되돌리지 않았습니다. 고치기 전의 파일: {1}");
    private static final Text UNWRITTEN = new Text(
            "Nothing was changed, because a file cannot be written: {0}. Check the permissions and the free space.",
            "파일을 쓸 수 없어 아무것도 바꾸지 않았습니다: {0}. 권한과 남은 공간을 확인해주세요.");
    private static final Text HALF_WRITTEN = new Text(
            "A file cannot be written: {0}. Only {1} changed. To get all the old files back, run:",
            "파일을 쓸 수 없습니다: {0}. {1} 파일만 바뀐 상태입니다. 모두 고치기 전으로 되돌리려면 실행하세요:");
    private static final Text NO_RUN = new Text("There is no run of --fix to undo in '{0}'.",
            "'{0}'에는 되돌릴 --fix 기록이 없습니다.");

    private final SourceFolder solution;
    private final Path folder;
    private final UndoHistory history;
    private final FileReplacement files;

    /** It clears what a killed run has left. */
    public SourceRewrite(SourceFolder solution) {
        this(solution, new File(System.getProperty("user.home")),
                (draft, file) -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
    }

    SourceRewrite(SourceFolder solution, File home, FileReplacement.Renaming renaming) {
        this.solution = solution;
        this.folder = LearnerFolder.realPlaceOf(solution.path().toFile()).toPath();
        this.history = new UndoHistory(home, folder);
        this.files = new FileReplacement(folder, renaming);
        history.clearDrafts();
        files.clearDrafts();
    }

    /** Writes the mended main sources if every source and test is still as it was read, or throws a {@link Failure}. */
    public void apply(List<SourceFile> read, List<SourceFile> mended) {
        List<SourceFile> now = solution.readWithTests();
        Stream.concat(read.stream(), now.stream()).forEach(file -> require(
                read.stream().anyMatch(file::wasReadAs) && now.stream().anyMatch(file::wasReadAs), EDITED, file.path));
        try {
            write(IntStream.range(0, mended.size()).filter(at -> !read.get(at).text.equals(mended.get(at).text))
                    .mapToObj(mended::get).collect(Collectors.toList()));
        } catch (IOException | InvalidPathException cause) {
            throw failureBy(cause);
        }
    }

    /** Puts back what the last run of {@code --fix} changed, and tells whether an earlier run is left. */
    public boolean undo() {
        List<UndoRecord> runs = history.lastRunFirst();
        if (runs.isEmpty()) {
            history.requireAHome();
            throw new Failure(NO_RUN.with(Visible.of(solution.given())));
        }
        try {
            return undoTheNextOf(runs);
        } catch (IOException | UncheckedIOException | InvalidPathException cause) {
            throw failureBy(cause);
        }
    }

    /** Returns the names of the files that it has changed. */
    public String names() {
        return Visible.of(files.replaced.stream().map(file -> file.getFileName().toString())
                .collect(Collectors.joining(", ")));
    }

    public String undoCommand() {
        return Shell.ownCommand() + " check --undo " + Shell.quoted(folder.toString());
    }

    private void write(List<SourceFile> changed) throws IOException {
        Map<Path, byte[]> before = new TreeMap<>();
        Map<Path, byte[]> after = new TreeMap<>();
        for (SourceFile source : changed) {
            Path file = writable(Path.of(source.file), source.path);
            before.put(file, Files.readAllBytes(folder.resolve(file)));
            after.put(file, source.text.getBytes(UTF_8));
        }
        if (!changed.isEmpty()) {
            replaceOnRecord(before, after);
        }
    }

    // The way back is stored first, so that even a killed run can be undone.
    private void replaceOnRecord(Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        UndoRecord run = history.add(before, after);
        try {
            files.replace(before, after);
        } finally {
            if (files.replaced.isEmpty()) {
                history.drop(run);
            }
        }
    }

    private boolean undoTheNextOf(List<UndoRecord> runs) throws IOException {
        int next = 0;
        while (next < runs.size() - 1 && runs.get(next).isPassedOver()) {
            next++;
        }
        putBack(runs.get(next));
        settle(runs.get(next), runs.subList(0, next));
        return next < runs.size() - 1;
    }

    // A file that has its old text again needs nothing.
    private void putBack(UndoRecord run) throws IOException {
        List<MendedFile> changed = run.files().stream().filter(file -> !file.isAsBefore()).collect(Collectors.toList());
        for (MendedFile file : changed) {
            require(file.isAsMended(), EDITED_SINCE, file.path, run.oldTextOf(file.path));
            writable(folder.resolve(file.path), file.path.toString());
        }
        files.replace(textsOf(changed, file -> file.now), textsOf(changed, MendedFile::undone));
    }

    private static Map<Path, byte[]> textsOf(List<MendedFile> changed, Function<MendedFile, byte[]> text) {
        return new TreeMap<>(changed.stream().collect(Collectors.toMap(file -> file.path, text)));
    }

    // Mended files may only be put aside, as by git stash. So a record goes only once an undo has changed its files.
    private void settle(UndoRecord run, List<UndoRecord> later) throws IOException {
        if (files.replaced.isEmpty()) {
            run.passOver();
            return;
        }
        history.drop(run);
        for (UndoRecord passed : later) {
            dropIfOutdated(passed);
        }
    }

    private void dropIfOutdated(UndoRecord passed) throws IOException {
        if (!passed.isPassedOver()) {
            history.drop(passed);
        }
    }

    /** Returns the real file, from the solution's folder. */
    private Path writable(Path source, String name) throws IOException {
        Path file = source.toRealPath();
        require(file.startsWith(folder), OUTSIDE, name);
        require(Files.isWritable(file) && !isMarkedReadOnly(file), READ_ONLY, name);
        return folder.relativize(file);
    }

    // The administrator may write any file, but a mark is still the user's wish.
    private static boolean isMarkedReadOnly(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                && !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE);
    }

    private Failure failureBy(Exception cause) {
        String reason = Visible.of(String.valueOf(cause.getMessage()));
        if (files.replaced.isEmpty()) {
            return new Failure(UNWRITTEN.with(reason));
        }
        return new Failure(
                Text.join("\n  ", List.of(HALF_WRITTEN.with(reason, names()), Text.literal(undoCommand()))));
    }

    private static void require(boolean holds, Text otherwise, Object... names) {
        if (!holds) {
            throw new Failure(otherwise.with(Stream.of(names).map(name -> Visible.of(name.toString())).toArray()));
        }
    }
}
