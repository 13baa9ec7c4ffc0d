package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.io.File;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a folder is, as a checksum of each name in its real path. It shows no path, yet it can be looked for. */
final class Place {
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
        return new Place(List.of(field.split(" ")));
    }

    boolean isWithin(Place outer) {
        return Collections.indexOfSubList(sums, outer.sums) == 0;
    }

    /** Returns a checksum of the way that leads here from another folder. */
    String seenFrom(Place other) {
        int shared = (int) IntStream.range(0, Math.min(sums.size(), other.sums.size()))
                .takeWhile(at -> sums.get(at).equals(other.sums.get(at))).count();
        return PageFile.sumOf((other.sums.size() - shared) + " " + sums.subList(shared, sums.size()));
    }

    /** Returns the folder in which this place lies just as a solution lies in its class, if there is one. */
    Optional<Place> classAround(Place solution, Place itsClass) {
        return IntStream.range(1, sums.size()).mapToObj(depth -> new Place(sums.subList(0, depth)))
                .filter(outer -> seenFrom(outer).equals(solution.seenFrom(itsClass))).findFirst();
    }

    /** The search starts as near to a known folder as it can. What cannot be listed may still hold the place. */
    boolean isGone(File known) {
        return Stream.concat(LearnerFolder.outwards(LearnerFolder.realPlaceOf(known)), Stream.of(File.listRoots()))
                .filter(start -> isWithin(of(start))).limit(1)
                .noneMatch(start -> mayBeBelow(start, of(start).sums.size()));
    }

    private boolean mayBeBelow(File folder, int depth) {
        if (depth == sums.size()) {
            return true;
        }
        File[] children = folder.listFiles(child -> sumOf(child).equals(sums.get(depth))
                && !Files.isSymbolicLink(child.toPath()));
        return children == null || Stream.of(children).anyMatch(child -> mayBeBelow(child, depth + 1));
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
