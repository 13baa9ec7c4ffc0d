package camp.nextstep.edu.missionutils.test;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the checker compiles into a solution where Java would leave a number or an order to chance. It lies in this
 * package because a solution's variable named {@code bridge} would hide any of ours.
 */
public final class FixedChance {

    /** The system property that decides the numbers, as of the moment when a class loader first needs this class. */
    public static final String SEED = "bridge.seed";
    /** The system property that chooses the second of the two orders. */
    public static final String REVERSED = "bridge.reversed";

    /** The system property that becomes true once anything but a number of {@code Randoms} is left to chance. */
    public static final String DREW = "bridge.drew";
    private static final SplittableRandom SEEDS = new SplittableRandom(Long.getLong(SEED, 0));

    private FixedChance() {
    }

    public static synchronized long seed() {
        System.setProperty(DREW, "true");
        return SEEDS.nextLong();
    }

    public static <E> Set<E> set(Set<E> unordered) {
        Set<E> ordered = new TreeSet<>(orderOf(unordered));
        ordered.addAll(unordered);
        return Collections.unmodifiableSet(ordered);
    }

    public static <K, V> Map<K, V> map(Map<K, V> unordered) {
        Map<K, V> ordered = new TreeMap<>(orderOf(unordered.keySet()));
        ordered.putAll(unordered);
        return Collections.unmodifiableMap(ordered);
    }

    // Like the collections that it stands in for, it goes by equals, and refuses to look for null.
    private static <E> Comparator<E> orderOf(Set<E> elements) {
        List<E> sorted = new ArrayList<>(elements);
        sorted.sort(Comparator.comparing(element -> element.toString().replaceAll("@\\p{XDigit}+", "")));
        if (Boolean.getBoolean(REVERSED)) {
            Collections.reverse(sorted);
        }
        Map<E, Integer> ranks = new HashMap<>();
        sorted.forEach(element -> ranks.put(element, ranks.size()));
        return Comparator.comparingInt(element -> ranks.getOrDefault(Objects.requireNonNull(element), -1));
    }
}
