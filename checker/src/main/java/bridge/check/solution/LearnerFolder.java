package bridge.check.solution;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row of a report: a folder to check, and the name of the learner's folder that it lies in. */
public final class LearnerFolder {
    /** What a clone or a download of the template is called, whoever made it. */
    private static final Pattern OF_EVERYONE = Pattern.compile("java-bridge(-main|-precourse)?");

    /** It starts as the user wrote it. */
    public final String path;
    public final String name;
    /** The folder that has the learner's name. */
    public final File own;
    /** Whether the folder that the user gave holds several solutions. */
    public final boolean comesWithAClass;
    /** The folder that the user gave, in which it was found. */
    private final File given;
    private List<String> authors;

    LearnerFolder(String path, File learners, File given, boolean comesWithAClass) {
        this.path = path;
        this.comesWithAClass = comesWithAClass;
        this.given = given;
        this.own = outwards(learners).dropWhile(folder -> OF_EVERYONE.matcher(folder.getName()).matches()).findFirst()
                .orElseThrow();
        this.name = nameOf(own);
    }

    /**
     * Returns it under an earlier name, if a folder on the way to the solution has that and is rather the learner's.
     * A folder that is given alone does not tell: class, class/kim and class/kim/bridge may all mean kim. Nor does a
     * class in which only one has handed in.
     */
    public LearnerFolder knownAs(Predicate<String> isEarlierName) {
        return under(isEarlierName).filter(other -> !isBelowTheGiven() || outwards(other.own).anyMatch(own::equals))
                .filter(other -> isRatherTheLearners(other.own)).orElse(this);
    }

    /** Returns it as if the innermost folder of some name on the way to the solution were the learner's. */
    public Optional<LearnerFolder> under(Predicate<String> isTheName) {
        return outwards(new File(path)).filter(folder -> isTheName.test(nameOf(folder))).findFirst()
                .map(folder -> new LearnerFolder(path, folder, given, comesWithAClass));
    }

    /** Returns the names of the folders between the learner's and the one that was given, the nearest first. */
    public List<String> foldersBetween() {
        if (!isBelowTheGiven()) {
            return List.of();
        }
        return outwards(own).skip(1).takeWhile(folder -> outwards(given).noneMatch(folder::equals))
                .map(LearnerFolder::nameOf).collect(Collectors.toList());
    }

    private boolean isBelowTheGiven() {
        return outwards(given).noneMatch(own::equals);
    }

    // Of two, it is the one that lies among other learners, and otherwise the one nearer to the solution.
    private boolean isRatherTheLearners(File other) {
        boolean isAmongLearners = SolutionSearch.liesAmongLearners(other);
        if (isAmongLearners != SolutionSearch.liesAmongLearners(own)) {
            return isAmongLearners;
        }
        return outwards(other).anyMatch(own::equals);
    }

    public String nameOfTheClass() {
        return outwards(own).skip(1).map(LearnerFolder::nameOf).findFirst().orElse("");
    }

    /** Returns its name behind that of each folder above it, the nearest first. */
    public Stream<String> longNames() {
        return outwards(own).skip(1).map(above -> nameOf(above) + "-" + name);
    }

    /** Returns the authors of the solution's commits, that of the last one first, if git tells them. */
    public List<String> authors() {
        if (authors == null) {
            authors = Stream.of(new File(path), own).filter(folder -> new File(folder, ".git").exists()).findFirst()
                    .map(root -> new Git(root.getAbsoluteFile().toPath()).authors()).orElse(List.of());
        }
        return authors;
    }

    public boolean isSolution() {
        return new File(path, SourceFolder.SOURCES).isDirectory();
    }

    /** Counts the symbolic links on the way to it. */
    long links() {
        return outwards(new File(path)).filter(LearnerFolder::isLink).count();
    }

    /** Returns the folder to which any links on the way lead. */
    public static File realPlaceOf(File folder) {
        try {
            return folder.toPath().toRealPath().toFile();
        } catch (IOException | InvalidPathException absent) {
            return new File(folder.getAbsoluteFile().toURI().normalize());
        }
    }

    private static String nameOf(File folder) {
        return Normalizer.normalize(folder.getName(), Normalizer.Form.NFC);
    }

    private static boolean isLink(File folder) {
        return folder.getParentFile() != null
                && !realPlaceOf(folder).equals(new File(realPlaceOf(folder.getParentFile()), folder.getName()));
    }

    public static Stream<File> outwards(File folder) {
        return Stream.iterate(new File(folder.getAbsoluteFile().toURI().normalize()), Objects::nonNull,
                File::getParentFile);
    }
}
