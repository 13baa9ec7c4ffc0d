package bridge.check.solution;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One row of a report: a folder to check, and the folders that it lies in. A depth counts those outwards. The folder
 * itself has depth 0, unless it has the name that every clone has: then the one above it does.
 */
public class LearnerFolder {
    /** What a clone or a download of the template is called, whoever made it. */
    static final List<String> OF_EVERYONE = List.of("java-bridge", "java-bridge-main", "java-bridge-precourse");

    /** It starts as the user wrote it. */
    public final String path;
    /** The name at each depth. */
    public final List<String> names;
    /** The outermost folder that the search saw to hold no other solution. A new page is named after it. */
    public final int ownDepth;
    /** The folder that the user gave, in which it was found. */
    public final int givenDepth;
    /** Whether the folder that the user gave holds several solutions. */
    public final boolean comesWithAClass;
    final List<File> folders;
    private List<String> authors;
    private Place place;

    public LearnerFolder(String path, File own, File given, boolean comesWithAClass) {
        this.path = path;
        this.comesWithAClass = comesWithAClass;
        this.folders = namedOutwards(new File(path));
        this.names = folders.stream().map(folder -> Normalizer.normalize(folder.getName(), Normalizer.Form.NFC))
                .collect(Collectors.toList());
        this.ownDepth = Math.max(0, folders.size() - namedOutwards(own).size());
        this.givenDepth = Math.max(0, folders.size() - (int) outwards(given).count());
    }

    public String name() {
        return names.get(ownDepth);
    }

    /** Returns the name at a depth behind that of each folder above it, the nearest first. */
    public Stream<String> longNamesAt(int depth) {
        return names.stream().skip(depth + 1L).map(above -> above + "-" + names.get(depth));
    }

    /** Returns the depths from which the search could find it. */
    public IntStream depthsInReach() {
        return IntStream.range(0, Math.min(names.size(), SolutionSearch.DEEPEST + 1));
    }

    public boolean holdsSeveralAt(int depth) {
        return depth > ownDepth && SolutionSearch.holdsSeveral(folders.get(depth));
    }

    /** Returns the depth of the outermost folder that holds no other solution, from a depth inwards. */
    public int ofOneLearnerWithin(int depth) {
        return IntStream.iterate(depth, each -> each - 1).filter(each -> !holdsSeveralAt(each)).findFirst()
                .orElseThrow();
    }

    public Place place() {
        if (place == null) {
            place = Place.of(new File(path));
        }
        return place;
    }

    public Place placeAt(int depth) {
        return Place.of(folders.get(depth));
    }

    /** Returns its path below the folder at a depth. */
    public Place keyBelow(int depth) {
        return Place.keyOf(names.subList(0, depth));
    }

    /** Returns a checksum of each author of the solution's commits, if git tells them. */
    public List<String> authors() {
        if (authors == null) {
            authors = Stream.of(new File(path), folders.get(ownDepth))
                    .filter(folder -> new File(folder, ".git").exists()).limit(1)
                    .flatMap(root -> new Git(root.getAbsoluteFile().toPath()).authors().stream())
                    .map(Names::sumOf).sorted().collect(Collectors.toList());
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

    private static boolean isLink(File folder) {
        return folder.getParentFile() != null
                && !realPlaceOf(folder).equals(new File(realPlaceOf(folder.getParentFile()), folder.getName()));
    }

    private static List<File> namedOutwards(File folder) {
        return outwards(folder).dropWhile(each -> OF_EVERYONE.contains(each.getName())).collect(Collectors.toList());
    }

    public static Stream<File> outwards(File folder) {
        return Stream.iterate(new File(folder.getAbsoluteFile().toURI().normalize()), Objects::nonNull,
                File::getParentFile);
    }
}
