package bridge.check.solution;

import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the sources of a solution, and says what to do when there are none to read. */
public final class SourceFolder {

    public static final String SOURCES = "src/main/java";
    public static final String TESTS = "src/test/java";
    static final long MAX_BYTES = 10 * 1024 * 1024;

    private static final Text MISSING = new Text(
            "There is no folder '{0}'. Give the folder that holds your src/main/java.",
            "폴더가 없습니다: '{0}'. src/main/java가 들어 있는 폴더를 지정해주세요.");
    private static final Text EMPTY = new Text(
            "'{0}' has no .java files in src/main/java. Give the folder that holds your src.",
            "'{0}'의 src/main/java에 .java 파일이 없습니다. src가 들어 있는 폴더를 지정해주세요.");
    private static final Text TOO_LARGE = new Text(
            "The sources in '{0}' are over the limit of 10 MB. Move what is not the solution out of src.",
            "'{0}'의 소스가 최대 크기인 10 MB를 넘습니다. 풀이가 아닌 파일은 src 밖으로 옮겨주세요.");
    private static final Text UNREADABLE = new Text(
            "Cannot read {0}. Check its permissions and links.",
            "읽을 수 없습니다: {0}. 권한과 링크를 확인해주세요.");
    private static final Text LINK = new Text(
            "{0} is a link to a file that is no Java source. Remove the link.",
            "자바 소스가 아닌 파일을 가리키는 링크입니다: {0}. 링크를 지워주세요.");
    private static final Text UNNAMEABLE = new Text(
            "Java cannot open '{0}' in this locale. Set LC_ALL=C.UTF-8, or rename the folder.",
            "현재 로케일에서는 '{0}' 폴더를 열 수 없습니다. LC_ALL=C.UTF-8로 설정하거나 폴더 이름을 바꿔주세요.");

    private final String folder;

    public SourceFolder(String folder) {
        this.folder = folder;
    }

    /** Returns the main sources in the order of their paths, or throws a {@link Failure}. */
    public List<SourceFile> read() {
        return read(() -> {
            List<Path> files = find();
            if (files.isEmpty()) {
                throw withoutSources(EMPTY);
            }
            return files;
        });
    }

    private List<SourceFile> read(Listing files) {
        try {
            return decode(withinLimit(files.get()));
        } catch (IOException | UncheckedIOException cause) {
            throw new Failure(
                    UNREADABLE.with(Visible.of(cause.getMessage().replaceAll("^java\\S+: |[/\\\\]\\.$", ""))));
        } catch (InvalidPathException cause) {
            throw unnameable();
        }
    }

    /** Returns the test sources, if there are any, or throws a {@link Failure}. */
    public List<SourceFile> readTests() {
        if (!Files.isDirectory(Path.of(folder, TESTS))) {
            return List.of();
        }
        return read(() -> filesIn(Path.of(folder, TESTS), SourceFolder::isSource));
    }

    /** Returns the main sources, and then the tests. */
    public List<SourceFile> readWithTests() {
        return Stream.concat(read().stream(), readTests().stream()).collect(Collectors.toList());
    }

    public Path path() {
        return Path.of(folder).toAbsolutePath();
    }

    /** Returns the path as the user gave it. */
    public String given() {
        return folder;
    }

    // Through the absolute name, so that a current folder which the locale cannot spell is not taken for missing.
    private List<Path> find() throws IOException {
        if (!Files.isDirectory(Path.of(new File(folder).getAbsolutePath()))) {
            throw withoutSources(MISSING);
        }
        if (!Files.isDirectory(Path.of(folder, SOURCES))) {
            return List.of();
        }
        return filesIn(Path.of(folder, SOURCES), SourceFolder::isSource);
    }

    private Failure withoutSources(Text plainly) throws AccessDeniedException {
        try {
            Path.of(folder).toRealPath();
        } catch (AccessDeniedException unreadable) {
            throw unreadable;
        } catch (IOException absent) {
            return failure(plainly);
        }
        return MissingSolution.causeIn(folder).map(Failure::new).orElse(failure(plainly));
    }

    static List<Path> filesIn(Path root, Predicate<Path> wanted) throws IOException {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(wanted).sorted().collect(Collectors.toList());
        }
    }

    // Names that start with a dot are editors' and macOS's companions. CompilesCheck tells of a module.
    private static boolean isSource(Path file) {
        String name = file.getFileName().toString();
        return name.matches("[^.].*\\.java") && !name.equals("module-info.java") && Files.isRegularFile(file);
    }

    private List<Path> withinLimit(List<Path> files) throws IOException {
        long bytes = 0;
        for (Path file : files) {
            bytes += Files.size(file);
        }
        if (bytes > MAX_BYTES) {
            throw failure(TOO_LARGE);
        }
        return files;
    }

    private List<SourceFile> decode(List<Path> files) throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        for (Path file : files) {
            requireSource(file);
            sources.add(new SourceFile(Path.of(folder), nameOf(file), file.toUri(), Files.readAllBytes(file)));
        }
        return sources;
    }

    // A report quotes sources, and a link could make any private file one.
    private void requireSource(Path file) throws IOException {
        Path real = file.toRealPath();
        if (!real.toString().endsWith(".java") && !real.startsWith(path().toRealPath())) {
            throw new Failure(LINK.with(Visible.of(nameOf(file))));
        }
    }

    // A URI keeps the bytes of a name that the locale cannot decode, and reads them as UTF-8.
    private String nameOf(Path file) {
        String name = Path.of(folder).relativize(file).toString().replace(File.separatorChar, '/');
        if (name.indexOf('\uFFFD') >= 0) {
            return Path.of(folder).toUri().relativize(file.toUri()).getPath();
        }
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    // Windows can spell every name, so there it has a character that no folder may have.
    private Failure unnameable() {
        if (File.separatorChar == '\\') {
            return failure(MISSING);
        }
        return failure(UNNAMEABLE);
    }

    private Failure failure(Text problem) {
        return new Failure(problem.with(Visible.of(folder)));
    }

    @FunctionalInterface
    private interface Listing {

        List<Path> get() throws IOException;
    }
}
