package bridge.check.solution;

import bridge.text.Shell;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the command that was meant, when the folder given lies inside a solution or above several. */
final class FolderSuggestion {

    private static final Text INSIDE = new Text(
            "'{0}' is inside a solution. Give the folder that holds src: {1}",
            "'{0}' 폴더는 풀이의 안쪽입니다. src가 들어 있는 폴더를 지정해주세요: {1}");
    private static final Text ABOVE = new Text(
            "'{0}' is not a solution, but holds {1}. Run: {2}",
            "'{0}' 폴더는 풀이가 아니고, 그 안에 풀이가 {1}개 있습니다. 이렇게 실행해주세요: {2}");

    private FolderSuggestion() {
    }

    static Optional<Text> suggestionFor(String folder) throws IOException {
        List<Path> solutions = solutionsIn(Path.of(folder));
        if (solutions.isEmpty()) {
            return solutionAround(Path.of(folder))
                    .map(solution -> INSIDE.with(Visible.of(folder), check(Shell.quoted(solution.toString()))));
        }
        if (solutions.size() == 1) {
            return Optional.of(ABOVE.with(Visible.of(folder), 1, check(Shell.quoted(solutions.get(0).toString()))));
        }
        String all = Shell.quoted(Path.of(folder).toString()) + File.separator + "*";
        return Optional.of(ABOVE.with(Visible.of(folder), solutions.size(), check(all)));
    }

    private static List<Path> solutionsIn(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(FolderSuggestion::isSolution).collect(Collectors.toList());
        }
    }

    // The way up is spelled from the name that was given, so that the command works from the same place.
    private static Optional<Path> solutionAround(Path folder) {
        Path inner = folder.toAbsolutePath().normalize();
        return Stream.iterate(inner, Objects::nonNull, Path::getParent)
                .filter(outer -> isSolution(outer) && inner.startsWith(outer.resolve("src")))
                .findFirst()
                .map(outer -> folder.resolve(inner.relativize(outer)).normalize())
                .map(FolderSuggestion::spelled);
    }

    private static Path spelled(Path folder) {
        if (folder.toString().isEmpty()) {
            return Path.of(".");
        }
        return folder;
    }

    private static boolean isSolution(Path folder) {
        return Files.isDirectory(folder.resolve(SourceFolder.SOURCES));
    }

    private static String check(String folders) {
        return Visible.of(Shell.ownCommand() + " check " + folders);
    }
}
