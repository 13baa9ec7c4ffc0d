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

    /** Returns the declaration of a module, if there is one. A module cannot see the course's library. */
    List<Location> moduleIn(String sources) {
        String name = sources + "/module-info.java";
        return textOf(name).stream().map(text -> new Location(name, 1, DELETE)).collect(Collectors.toList());
    }

    Stream<String> testSources() {
        Path tests = folder.resolve(SourceFolder.TESTS);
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
