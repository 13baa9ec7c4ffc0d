package bridge.check.solution;

import bridge.check.finding.Location;
import bridge.check.judging.NotJudged;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of a solution besides its main sources. One that cannot be read skips the check that wants it. */
public final class SolutionFiles {

    private static final Text UNREADABLE = new Text("Not judged: cannot read {0}", "읽을 수 없어 판정하지 못했습니다: {0}");
    private static final Text DELETE = new Text("delete this file", "이 파일을 지워주세요");
    private static final Text MOVE = new Text("move this file", "이 파일을 옮겨주세요");

    private final Path folder;

    public SolutionFiles(Path folder) {
        this.folder = folder;
    }

    public Optional<String> textOf(String name) {
        if (!Files.isRegularFile(folder.resolve(name))) {
            return Optional.empty();
        }
        return Optional.of(read(folder.resolve(name)));
    }

    /** Returns the declarations of modules, in whichever folder. A module cannot see the course's library. */
    public List<Location> moduleIn(String sources) {
        return found(sources, file -> file.endsWith("module-info.java")
                && !Tokens.withoutComments(read(file)).isBlank(), DELETE);
    }

    /** Returns the wanted sources that lie near those which Gradle reads, but not among them. */
    public List<Location> javaFilesThatGradleSkips(Predicate<String> wanted) {
        return Stream.of("src", "test", "tests").filter(top -> Files.isDirectory(folder.resolve(top)))
                .flatMap(top -> found(top, file -> file.toString().endsWith(".java") && Files.isRegularFile(file)
                        && !file.startsWith(folder.resolve(SourceFolder.SOURCES)) && wanted.test(read(file)), MOVE)
                        .stream()).collect(Collectors.toList());
    }

    private List<Location> found(String top, Predicate<Path> wanted, Text note) {
        try {
            return SourceFolder.filesIn(folder.resolve(top), wanted).stream()
                    .map(file -> new Location(folder.relativize(file).toString().replace('\\', '/'), 1, note))
                    .collect(Collectors.toList());
        } catch (IOException | UncheckedIOException cause) {
            throw unreadable(folder.resolve(top));
        }
    }

    private String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new SourceFile(folder, file.toString(), in.readNBytes((int) SourceFolder.MAX_BYTES)).text;
        } catch (IOException cause) {
            throw unreadable(file);
        }
    }

    private NotJudged unreadable(Path file) {
        return new NotJudged(UNREADABLE.with(Visible.of(folder.relativize(file).toString())));
    }
}
