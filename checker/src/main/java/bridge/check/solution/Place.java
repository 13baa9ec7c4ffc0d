package bridge.check.solution;

import java.io.File;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a folder is, as a checksum of each name in its real path. It shows no path, yet it can be looked for. A key is
 * one too, for the path below a class's folder.
 */
public final class Place {
    private final List<String> sums;

    private Place(List<String> sums) {
        this.sums = sums;
    }

    public static Place of(File folder) {
        List<String> sums = new ArrayList<>();
        LearnerFolder.outwards(LearnerFolder.realPlaceOf(folder)).forEach(each -> sums.add(0, sumOf(each)));
        return new Place(sums);
    }

    /** The names come innermost first. Their letter case does not count. */
    static Place keyOf(List<String> names) {
        List<String> sums = new ArrayList<>();
        names.forEach(name -> sums.add(0, Names.sumOf(Names.keyOf(name))));
        return new Place(sums);
    }

    public static Place parse(String field) {
        return new Place(Stream.of(field.split(" ")).filter(sum -> !sum.isEmpty()).collect(Collectors.toList()));
    }

    public int size() {
        return sums.size();
    }

    public boolean isWithin(Place outer) {
        return Collections.indexOfSubList(sums, outer.sums) == 0;
    }

    public Place up(int folders) {
        return new Place(sums.subList(0, Math.max(0, sums.size() - folders)));
    }

    /** Returns it without any last names that every clone has. */
    public Place withoutClones() {
        if (LearnerFolder.OF_EVERYONE.stream().anyMatch(clone -> agreementWith(List.of(clone)) > 0)) {
            return up(1).withoutClones();
        }
        return this;
    }

    public Place down(Place below) {
        return new Place(Stream.concat(sums.stream(), below.sums.stream()).collect(Collectors.toList()));
    }

    /** Counts how many of the names, innermost first, it ends in. */
    public int agreementWith(List<String> names) {
        return (int) IntStream.range(0, Math.min(size(), names.size())).takeWhile(at -> isNamed(at, names.get(at)))
                .count();
    }

    /** Returns how far above its end the innermost folder of a name is. */
    public OptionalInt depthOf(String name) {
        return IntStream.range(0, size()).filter(depth -> isNamed(depth, name)).findFirst();
    }

    /** Returns it with another name for the folder at a depth. */
    public Place naming(int depth, String name) {
        return up(depth + 1).down(keyOf(List.of(name))).down(new Place(sums.subList(size() - depth, size())));
    }

    private boolean isNamed(int depth, String name) {
        String sum = sums.get(size() - 1 - depth);
        return sum.equals(Names.sumOf(name)) || sum.equals(Names.sumOf(Names.keyOf(name)));
    }

    /** Returns a checksum of the way that leads here from another folder. */
    public String seenFrom(Place other) {
        int shared = (int) IntStream.range(0, Math.min(sums.size(), other.sums.size()))
                .takeWhile(at -> sums.get(at).equals(other.sums.get(at))).count();
        return Names.sumOf((other.sums.size() - shared) + " " + sums.subList(shared, sums.size()));
    }

    /** Returns where it would be, had it moved together with a folder from which a way led to it. */
    public Optional<Place> movedWith(Place other, String way) {
        return IntStream.rangeClosed(1, other.sums.size()).boxed()
                .flatMap(depth -> IntStream.rangeClosed(1, sums.size()).mapToObj(from -> new Place(
                        Stream.concat(other.sums.stream().limit(depth), sums.stream().skip(from))
                                .collect(Collectors.toList()))))
                .filter(moved -> moved.seenFrom(other).equals(way)).findFirst();
    }

    /** The search starts as near to a known folder as it can. A folder that cannot be listed stands for all in it. */
    public Optional<File> find(File known) {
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
            return Names.sumOf(folder.getPath());
        }
        return Names.sumOf(name);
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
