package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.io.File;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a folder is, as a checksum of each name in its real path. It shows no path, yet it can be looked for. */
final class Place {
    private static final int LONGEST_TO_RESPELL = 16;

    private final List<String> sums;

    private Place(List<String> sums) {
        this.sums = sums;
    }

    static Place of(File folder) {
        List<String> sums = new ArrayList<>();
        LearnerFolder.outwards(LearnerFolder.realPlaceOf(folder)).forEach(each -> sums.add(0, sumOf(each)));
        return new Place(sums);
    }

    static Place parse(String field) {
        return new Place(Stream.of(field.split(" ")).filter(sum -> !sum.isEmpty()).collect(Collectors.toList()));
    }

    private boolean isWithin(Place outer) {
        return Collections.indexOfSubList(sums, outer.sums) == 0;
    }

    Place up(int folders) {
        return new Place(sums.subList(0, Math.max(0, sums.size() - folders)));
    }

    /** Tells whether its last folders have these names, the innermost first, in whichever letter case. */
    boolean endsIn(List<String> names) {
        return names.size() <= sums.size() && IntStream.range(0, names.size())
                .allMatch(at -> isASpelling(sums.get(sums.size() - 1 - at), "", names.get(at)));
    }

    // A checksum does not show its name, so each spelling is tried. Those of a long name would be too many.
    private static boolean isASpelling(String sum, String start, String rest) {
        if (rest.isEmpty() || rest.length() > LONGEST_TO_RESPELL) {
            return PageFile.sumOf(start + rest).equals(sum);
        }
        char first = rest.charAt(0);
        return IntStream.of(first, Character.toLowerCase(first), Character.toUpperCase(first)).distinct()
                .anyMatch(letter -> isASpelling(sum, start + (char) letter, rest.substring(1)));
    }

    /** Returns the innermost folder of a name on the way here. */
    Optional<Place> upTo(String name) {
        return Optional.of(sums.lastIndexOf(PageFile.sumOf(name))).filter(at -> at >= 0)
                .map(at -> new Place(sums.subList(0, at + 1)));
    }

    /** Returns a checksum of the way that leads here from another folder. */
    String seenFrom(Place other) {
        int shared = (int) IntStream.range(0, Math.min(sums.size(), other.sums.size()))
                .takeWhile(at -> sums.get(at).equals(other.sums.get(at))).count();
        return PageFile.sumOf((other.sums.size() - shared) + " " + sums.subList(shared, sums.size()));
    }

    /** Returns where it would be, had it moved together with a folder from which a way led to it. */
    Optional<Place> movedWith(Place other, String way) {
        return IntStream.rangeClosed(1, other.sums.size()).boxed()
                .flatMap(depth -> IntStream.rangeClosed(1, sums.size()).mapToObj(from -> new Place(
                        Stream.concat(other.sums.stream().limit(depth), sums.stream().skip(from))
                                .collect(Collectors.toList()))))
                .filter(moved -> moved.seenFrom(other).equals(way)).findFirst();
    }

    /** The search starts as near to a known folder as it can. A folder that cannot be listed stands for all in it. */
    Optional<File> find(File known) {
        return Stream.concat(LearnerFolder.outwards(LearnerFolder.realPlaceOf(known)), Stream.of(File.listRoots()))
                .filter(start -> isWithin(of(start))).findFirst()
                .flatMap(start -> findBelow(start, of(start).sums.size()));
    }

    private Optional<File> findBelow(File folder, int depth) {
        if (depth == sums.size()) {
            return Optional.of(folder);
        }
        File[] children = folder.listFiles(child -> sumOf(child).equals(sums.get(depth))
                && !Files.isSymbolicLink(child.toPath()));
        if (children == null) {
            return Optional.of(folder);
        }
        return Stream.of(children).flatMap(child -> findBelow(child, depth + 1).stream()).findFirst();
    }

    private static String sumOf(File folder) {
        String name = Normalizer.normalize(folder.getName(), Normalizer.Form.NFC);
        if (name.isEmpty()) {
            return PageFile.sumOf(folder.getPath());
        }
        return PageFile.sumOf(name);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Place && sums.equals(((Place) other).sums);
    }

    @Override
    public int hashCode() {
        return sums.hashCode();
    }

    @Override
    public String toString() {
        return String.join(" ", sums);
    }
}
