package bridge.check.solution;

import java.io.File;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the solutions that folders stand for. A folder that is none stands for those below it. */
public final class SolutionSearch {

    static final int DEEPEST = 3;
    private static final Pattern NO_LEARNERS = Pattern.compile("\\..*|__MACOSX|node_modules");
    private static final SolutionSearch ANYWHERE = new SolutionSearch(Optional.empty());

    private final Optional<File> pages;

    /** The folder of pages is no learner's, though it may lie among theirs. */
    public SolutionSearch(Optional<File> pages) {
        this.pages = pages;
    }

    /** A folder that several paths lead to keeps the one with the fewest links. */
    public List<LearnerFolder> in(List<String> folders) {
        List<LearnerFolder> rows = folders.stream()
                .filter(folder -> folders.size() == 1 || !holdsOnlyPages(new File(folder)))
                .flatMap(folder -> rowsFor(folder, folders.size() == 1)).collect(Collectors.toList());
        Map<File, String> pathOfPlace = new HashMap<>();
        rows.stream().sorted(Comparator.comparingLong(LearnerFolder::links))
                .forEach(row -> pathOfPlace.putIfAbsent(LearnerFolder.realPlaceOf(new File(row.path)), row.path));
        Set<String> kept = Set.copyOf(pathOfPlace.values());
        rows.removeIf(row -> !kept.contains(row.path));
        return rows;
    }

    private Stream<LearnerFolder> rowsFor(String given, boolean isAlone) {
        File folder = new File(given);
        List<File> solutions = solutionsIn(folder, DEEPEST);
        if (solutions.isEmpty() || solutions.equals(List.of(folder))) {
            return Stream.of(new LearnerFolder(given, folder, folder, false));
        }
        if (solutions.size() == 1 && (!isAlone || isOneLearners(folder, solutions.get(0)))) {
            return Stream.of(new LearnerFolder(solutions.get(0).getPath(), folder, folder, false));
        }
        return learnersIn(folder, DEEPEST, (path, own) -> new LearnerFolder(path, own, folder, solutions.size() > 1));
    }

    /** Returns the learners of some name beside one. A folder of another name may be only that one's subfolder. */
    public static List<LearnerFolder> beside(LearnerFolder learner, Predicate<String> isTheName) {
        Stream<File> above = learner.folders.stream().skip(learner.ownDepth + 1L).limit(1)
                .filter(folder -> !isTheName.test(learner.name()) && ANYWHERE.solutionsIn(folder, DEEPEST).size() == 1);
        return Stream.concat(Stream.of(learner.folders.get(learner.ownDepth)), above)
                .filter(own -> own.getParent() != null)
                .flatMap(own -> ANYWHERE.entriesOf(own.getParentFile()))
                .filter(other -> isTheName.test(other.getName()))
                .flatMap(other -> ANYWHERE.rowsFor(other.getPath(), false))
                .filter(row -> !row.comesWithAClass && !isOnePlace(new File(row.path), new File(learner.path)))
                .collect(Collectors.toList());
    }

    private static boolean isOnePlace(File one, File other) {
        return LearnerFolder.realPlaceOf(one).equals(LearnerFolder.realPlaceOf(other));
    }

    static boolean holdsSeveral(File folder) {
        return ANYWHERE.solutionsIn(folder, DEEPEST).size() > 1;
    }

    private static boolean liesAmongLearners(File folder) {
        File real = LearnerFolder.realPlaceOf(folder);
        return real.getParentFile() != null && ANYWHERE.entriesOf(real.getParentFile())
                .anyMatch(other -> !other.equals(real) && ANYWHERE.solutionsIn(other, 1).size() == 1);
    }

    // With other things in it, a folder with one solution may be a class, unless it lies among other learners itself.
    private boolean isOneLearners(File folder, File solution) {
        return entriesOf(folder).allMatch(solution::equals) || liesAmongLearners(folder);
    }

    private Stream<LearnerFolder> learnersIn(File group, int depth, BiFunction<String, File, LearnerFolder> row) {
        return entriesOf(group).flatMap(entry -> {
            List<File> solutions = solutionsIn(entry, depth - 1);
            if (solutions.size() > 1) {
                return learnersIn(entry, depth - 1, row);
            }
            return Stream.of(row.apply(solutions.stream().findFirst().orElse(entry).getPath(), entry));
        });
    }

    private List<File> solutionsIn(File folder, int depth) {
        if (new File(folder, SourceFolder.SOURCES).isDirectory()) {
            return List.of(folder);
        }
        if (depth == 0) {
            return List.of();
        }
        Set<File> places = new HashSet<>();
        return entriesOf(folder).flatMap(entry -> solutionsIn(entry, depth - 1).stream())
                .filter(solution -> places.add(LearnerFolder.realPlaceOf(solution))).collect(Collectors.toList());
    }

    /** Returns the folders, and the archives that have not been unpacked beside themselves. */
    private Stream<File> entriesOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted()
                .filter(entry -> !NO_LEARNERS.matcher(entry.getName()).matches() && !holdsOnlyPages(entry))
                .filter(entry -> !leadsBack(entry, folder))
                .filter(entry -> entry.isDirectory() || MissingSolution.isArchive(entry)
                        && !new File(MissingSolution.ARCHIVE.matcher(entry.getPath()).replaceFirst("")).isDirectory());
    }

    private static boolean leadsBack(File entry, File folder) {
        return Stream.iterate(LearnerFolder.realPlaceOf(folder), Objects::nonNull, File::getParentFile)
                .anyMatch(LearnerFolder.realPlaceOf(entry)::equals);
    }

    private boolean holdsOnlyPages(File folder) {
        return pages.map(LearnerFolder::realPlaceOf).filter(LearnerFolder.realPlaceOf(folder)::equals).isPresent()
                && !MissingSolution.holdsWork(folder.toPath());
    }
}
