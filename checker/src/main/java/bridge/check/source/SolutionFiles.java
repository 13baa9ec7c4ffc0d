package bridge.check.source;

import bridge.check.run.NotJudged;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of a solution besides its main sources. One that cannot be read skips the check that wants it. */
final class SolutionFiles {

    private static final Text UNREADABLE = new Text("Not judged: cannot read {0}", "읽을 수 없어 판정하지 못했습니다: {0}");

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

    Stream<String> testSources() {
        Path tests = folder.resolve("src/test/java");
        if (!Files.isDirectory(tests)) {
            return Stream.empty();
        }
        try {
            return SourceFolder.sourcesIn(tests).stream().map(this::read);
        } catch (IOException | UncheckedIOException cause) {
            throw unreadable(tests);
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
