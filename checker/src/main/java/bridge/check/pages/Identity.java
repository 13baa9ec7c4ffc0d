package bridge.check.pages;

import bridge.check.solution.Names;
import bridge.check.solution.Place;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a page says of whose it is. A field that its format lacks is empty. */
final class Identity {
    final String name;
    /** The name of the folder that the page is named after, without that of any above it. */
    final String shortName;
    final Place place;
    final String way;
    /** Format 2 has this one checksum in place of both. */
    final String sumOfThePath;
    final List<String> authors;
    final String classId;
    final Place key;
    /** How many names of the place lie below the class's folder, if the solution lies in that. */
    final Optional<Integer> classDepth;
    final boolean isOlderThanKeys;
    /** The solution's path without the name of every clone, as far as the key, the place and the name show it. */
    final Place path;
    final int depthOfTheName;

    Identity(PageFile page, String name) {
        this.name = name;
        this.place = Place.parse(page.value("place"));
        this.way = page.value("way");
        this.sumOfThePath = page.value("folder");
        this.authors = page.value("author").replace(' ', '\n').lines().collect(Collectors.toList());
        this.classId = page.value("class");
        this.key = Place.parse(page.value("key"));
        this.classDepth = Optional.of(page.value("class-depth")).filter(depth -> depth.matches("\\d{1,3}"))
                .map(Integer::valueOf);
        this.isOlderThanKeys = page.values("key").isEmpty();
        Place known = place.withoutClones().up(key.size()).down(key);
        this.shortName = IntStream.range(0, name.length()).filter(at -> at == 0 || name.charAt(at - 1) == '-')
                .mapToObj(name::substring).filter(end -> known.depthOf(end).isPresent()).findFirst().orElse(name);
        this.depthOfTheName = known.depthOf(shortName).orElse(0);
        this.path = known.naming(depthOfTheName, shortName);
    }

    boolean hasAPlace() {
        return !way.isEmpty();
    }

    boolean hasAKey() {
        return key.size() > 0;
    }

    /** Returns the folder in which the learner's own lies. All pages without a place have the same. */
    Place groupAround(Place solution) {
        return solution.up(solution.depthOf(shortName).orElse(0) + 1);
    }

    /** It holds for the short name too where that is not known, as in a page without a place. */
    boolean endsInTheName(String other) {
        return Names.keyOf("-" + name).endsWith(Names.keyOf("-" + other));
    }
}
