package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Location;
import bridge.text.Failure;
import bridge.text.Shell;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes mended sources into a solution's folder: all of them or none, and only over what was read. */
public final class SourceRewrite {
    private static final Text OUTSIDE = new Text(
            "--fix changed nothing: {0} lies outside the solution, behind a link. Put the file itself there.",
            "{0} 파일이 링크를 거쳐 풀이 폴더 밖에 있어 아무것도 고치지 않았습니다. 파일을 풀이 폴더 안으로 옮겨주세요.");
    private static final Text READ_ONLY = new Text(
            "--fix changed nothing: {0} is read-only. Make it writable, and run --fix again.",
            "{0} 파일이 읽기 전용이라 아무것도 고치지 않았습니다. 쓰기를 허용한 뒤 다시 실행해주세요.");
    private static final Text EDITED = new Text(
            "--fix changed nothing: {0} was edited during the check. Run --fix again.",
            "검사하는 동안 {0} 파일이 바뀌어 아무것도 고치지 않았습니다. 다시 실행해주세요.");
    private static final Text UNWRITTEN = new Text(
            "--fix changed nothing, because it cannot write a file: {0}. Check the permissions and the free space.",
            "파일을 쓸 수 없어 아무것도 고치지 않았습니다: {0}. 권한과 남은 공간을 확인해주세요.");

    private final Path folder;
    private final Map<SourceFile, String> changed = new LinkedHashMap<>();
    /** Each real file with the copy that takes its place. Both copies are made first, so that only renames are left. */
    private final Map<Path, Path> drafts = new LinkedHashMap<>();
    private final Map<Path, Path> spares = new LinkedHashMap<>();
    private final List<Path> replaced = new ArrayList<>();

    /** The two lists have the same files in the same order. */
    public SourceRewrite(Path folder, List<SourceFile> before, List<SourceFile> after) {
        this.folder = folder;
        IntStream.range(0, before.size()).filter(at -> !before.get(at).text.equals(after.get(at).text))
                .forEach(at -> changed.put(before.get(at), after.get(at).text));
    }

    /** Returns the command that undoes it, if anything changed. Throws a {@link Failure} if nothing could. */
    public Optional<String> apply() {
        try {
            return applyAll();
        } catch (IOException | InvalidPathException cause) {
            replaced.forEach(this::putBack);
            throw new Failure(UNWRITTEN.with(Visible.of(String.valueOf(cause.getMessage()))));
        } finally {
            Stream.concat(drafts.values().stream(), spares.values().stream()).forEach(copy -> copy.toFile().delete());
        }
    }

    public String names() {
        return changed.keySet().stream().map(file -> Visible.of(Location.withoutFolders(file.path)))
                .collect(Collectors.joining(", "));
    }

    private Optional<String> applyAll() throws IOException {
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        for (SourceFile source : changed.keySet()) {
            prepare(source, writable(source));
        }
        Path backup = backUp();
        replaceAll();
        return Optional.of(Shell.toCopyInto(backup, folder.normalize()));
    }

    private Path writable(SourceFile source) throws IOException {
        Path file = Path.of(source.file).toRealPath();
        require(file.startsWith(folder.toRealPath()), OUTSIDE, source);
        require(Files.isWritable(file) && !isMarkedReadOnly(file), READ_ONLY, source);
        require(Arrays.equals(Files.readAllBytes(file), source.text.getBytes(UTF_8)), EDITED, source);
        return file;
    }

    // The administrator may write any file, but a mark is still the user's wish.
    private static boolean isMarkedReadOnly(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                && !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE);
    }

    private static void require(boolean holds, Text otherwise, SourceFile source) {
        if (!holds) {
            throw new Failure(otherwise.with(Visible.of(source.path)));
        }
    }

    private void prepare(SourceFile source, Path file) throws IOException {
        copyBeside(file, spares);
        Files.writeString(copyBeside(file, drafts), changed.get(source), StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
    }

    private static Path copyBeside(Path file, Map<Path, Path> copies) throws IOException {
        copies.put(file, Files.createTempFile(file.getParent(), ".", null));
        return Files.copy(file, copies.get(file), StandardCopyOption.REPLACE_EXISTING,
                StandardCopyOption.COPY_ATTRIBUTES);
    }

    private Path backUp() throws IOException {
        Path backup = Files.createTempDirectory("bridge-undo-").toAbsolutePath();
        for (Path file : spares.keySet()) {
            Path copy = backup.resolve(folder.toRealPath().relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
        return backup;
    }

    private void replaceAll() throws IOException {
        for (Path file : drafts.keySet()) {
            Files.move(drafts.get(file), file, StandardCopyOption.ATOMIC_MOVE);
            replaced.add(file);
        }
    }

    private void putBack(Path file) {
        try {
            Files.move(spares.get(file), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException cause) {
            throw new UncheckedIOException(spares.remove(file).toString(), cause);
        }
    }
}
