package bridge.check.source;

import bridge.check.result.Location;
import bridge.check.run.NotJudged;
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
final class SolutionFiles {

    private static final Text UNREADABLE = new Text("Not judged: cannot read {0}", "읽을 수 없어 판정하지 못했습니다: {0}");
    private static final Text DELETE = new Text("delete this file", "이 파일을 지워주세요");

    private final Path folder;

    SolutionFiles(Path folder) {
        this.folder = folder;
    }

    Optional<String> textOf(String name) {
        if (!Files.isRegularFile(folder.resolve(name))) {
            return Optional.empty();
        }
        return Optional.of(read(folder.resolve(name)));
    }

    /** Returns the declarations of modules, in whichever folder. A module cannot see the course's library. */
    List<Location> moduleIn(String sources) {
        return filesIn(sources, file -> file.endsWith("module-info.java")).stream()
                .filter(file -> !Tokens.withoutComments(read(file)).isBlank())
                .map(file -> new Location(folder.relativize(file).toString().replace('\\', '/'), 1, DELETE))
                .collect(Collectors.toList());
    }

    Stream<String> testSources() {
        return filesIn(SourceFolder.TESTS, SourceFolder::isSource).stream().map(this::read);
    }

    private List<Path> filesIn(String sources, Predicate<Path> wanted) {
        Path root = folder.resolve(sources);
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try {
            return SourceFolder.filesIn(root, wanted);
        } catch (IOException | UncheckedIOException cause) {
            throw unreadable(root);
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
