package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Picks random numbers. The game needs only the first method; checked solutions may use the others. */
public final class Randoms {

    /** While set, it answers in place of chance. Only code that stages a game sets it. */
    static volatile IntSupplier script;

    private Randoms() {
    }

    /** Returns a number from the range, both ends included, each as likely as the others. */
    public static int pickNumberInRange(int startInclusive, int endInclusive) {
        if (startInclusive > endInclusive) {
            throw new IllegalArgumentException("The range " + startInclusive + " to " + endInclusive + " is empty");
        }
        IntSupplier scripted = script;
        if (scripted != null) {
            return scripted.getAsInt();
        }
        return (int) ThreadLocalRandom.current().nextLong(startInclusive, endInclusive + 1L);
    }

    public static int pickNumberInList(List<Integer> numbers) {
        return numbers.get(pickNumberInRange(0, numbers.size() - 1));
    }

    public static List<Integer> pickUniqueNumbersInRange(int startInclusive, int endInclusive, int count) {
        List<Integer> range = IntStream.rangeClosed(startInclusive, endInclusive).boxed().collect(Collectors.toList());
        if (count < 0 || count > range.size()) {
            throw new IllegalArgumentException("The range does not hold " + count + " numbers");
        }
        return shuffle(range).subList(0, count);
    }

    /** Returns a copy in random order. */
    public static <T> List<T> shuffle(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.shuffle(copy);
        return copy;
    }
}
