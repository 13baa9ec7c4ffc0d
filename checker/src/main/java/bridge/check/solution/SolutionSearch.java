package bridge.check.solution;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the solutions that folders stand for. A folder that is none stands for those below it. */
public final class SolutionSearch {

    private static final int DEEPEST = 3;
    private static final Pattern NO_LEARNERS = Pattern.compile("\\..*|__MACOSX|node_modules");

    private final Optional<File> pages;

    /** The folder of pages is no learner's, though it may lie among theirs. */
    public SolutionSearch(Optional<File> pages) {
        this.pages = pages;
    }

    public List<LearnerFolder> in(List<String> folders) {
        return folders.stream().filter(folder -> folders.size() == 1 || !holdsThePages(new File(folder)))
                .flatMap(folder -> rowsFor(folder, folders.size() == 1)).collect(Collectors.toList());
    }

    // One folder alone is a class, and one of several is a learner's if it holds one solution.
    private Stream<LearnerFolder> rowsFor(String given, boolean isAlone) {
        File folder = new File(given);
        List<File> solutions = solutionsIn(folder, DEEPEST);
        if (solutions.isEmpty() || solutions.equals(List.of(folder))) {
            return Stream.of(new LearnerFolder(given, folder));
        }
        if (solutions.size() == 1 && !isAlone) {
            return Stream.of(new LearnerFolder(solutions.get(0).getPath(), folder));
        }
        return rowsOfLearners(folder, DEEPEST);
    }

    private Stream<LearnerFolder> rowsOfLearners(File group, int depth) {
        return entriesOf(group).flatMap(entry -> {
            List<File> solutions = solutionsIn(entry, depth - 1);
            if (solutions.size() > 1) {
                return rowsOfLearners(entry, depth - 1);
            }
            return Stream.of(new LearnerFolder(solutions.stream().findFirst().orElse(entry).getPath(), entry));
        });
    }

    private List<File> solutionsIn(File folder, int depth) {
        if (new File(folder, SourceFolder.SOURCES).isDirectory()) {
            return List.of(folder);
        }
        return entriesOf(folder).filter(entry -> depth > 0).flatMap(entry -> solutionsIn(entry, depth - 1).stream())
                .collect(Collectors.toList());
    }

    /** Returns the folders, and the archives that have not been unpacked beside themselves. */
    private Stream<File> entriesOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted()
                .filter(entry -> !NO_LEARNERS.matcher(entry.getName()).matches() && !holdsThePages(entry))
                .filter(entry -> entry.isDirectory() || MissingSolution.isArchive(entry)
                        && !new File(MissingSolution.ARCHIVE.matcher(entry.getPath()).replaceFirst("")).isDirectory());
    }

    private boolean holdsThePages(File folder) {
        return pages.filter(own -> own.getAbsoluteFile().toURI().normalize()
                .equals(folder.getAbsoluteFile().toURI().normalize())).isPresent()
                && !new File(folder, SourceFolder.SOURCES).isDirectory();
    }
}
