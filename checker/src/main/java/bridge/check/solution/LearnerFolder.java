package bridge.check.solution;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row of a report: a folder to check, and the name of the learner's folder that it lies in. */
public final class LearnerFolder {
    /** What a clone or a download of the template is called, whoever made it. */
    private static final Pattern OF_EVERYONE = Pattern.compile("java-bridge(-main|-precourse)?");

    /** It starts as the user wrote it. */
    public final String path;
    /** The name, and then that of the folder above, which tells two of one name apart. */
    public final List<String> names;
    /** The folder that has the learner's name. */
    public final File own;
    /** The folder that the user gave, in which it was found. */
    public final File given;

    LearnerFolder(String path, File learners, File given) {
        this.path = path;
        this.given = given;
        this.own = outwards(learners).dropWhile(folder -> OF_EVERYONE.matcher(folder.getName()).matches()).findFirst()
                .orElseThrow();
        this.names = outwards(own).map(folder -> Normalizer.normalize(folder.getName(), Normalizer.Form.NFC))
                .limit(2).collect(Collectors.toList());
    }

    /** Returns the given folder if that is a class, and otherwise the one above the learner's. */
    public File classFolder() {
        if (outwards(given).anyMatch(own::equals)) {
            return Objects.requireNonNullElse(own.getParentFile(), own);
        }
        return given;
    }

    /** Two learners of one name get the name of the folder above too. */
    public String nameAmong(List<LearnerFolder> all) {
        if (all.stream().anyMatch(other -> other != this && other.names.get(0).equals(names.get(0)))) {
            return longName();
        }
        return names.get(0);
    }

    public String longName() {
        return names.get(names.size() - 1) + "-" + names.get(0);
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

    private static boolean isLink(File folder) {
        return folder.getParentFile() != null
                && !realPlaceOf(folder).equals(new File(realPlaceOf(folder.getParentFile()), folder.getName()));
    }

    public static Stream<File> outwards(File folder) {
        return Stream.iterate(new File(folder.getAbsoluteFile().toURI().normalize()), Objects::nonNull,
                File::getParentFile);
    }
}
