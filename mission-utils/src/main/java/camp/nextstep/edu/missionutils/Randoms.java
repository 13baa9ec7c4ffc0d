package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Picks random numbers. The game needs only the first method; checked solutions may use the others. It refuses what
 * the course's library refuses, with the same messages, since a solution's tests may look at those.
 */
public final class Randoms {

    static {
        Draws.firstUser = Thread.currentThread();
    }

    private Randoms() {
    }

    /** Returns a number from the range, both ends included, each as likely as the others. */
    public static int pickNumberInRange(int startInclusive, int endInclusive) {
        if (isMocked()) {
            return Draws.MOCK.get().applyAsInt(startInclusive, endInclusive);
        }
        requireRange(startInclusive, endInclusive);
        IntBinaryOperator scripted = Draws.script;
        if (scripted != null) {
            return scripted.applyAsInt(startInclusive, endInclusive);
        }
        return startInclusive + ThreadLocalRandom.current().nextInt(endInclusive - startInclusive + 1);
    }

    public static int pickNumberInList(List<Integer> numbers) {
        if (isMocked()) {
            return 0;
        }
        refuseIf(numbers.isEmpty(), "numbers cannot be empty.");
        return numbers.get(pickNumberInRange(0, numbers.size() - 1));
    }

    public static List<Integer> pickUniqueNumbersInRange(int startInclusive, int endInclusive, int count) {
        if (isMocked()) {
            return new ArrayList<>();
        }
        requireRange(startInclusive, endInclusive);
        refuseIf(count < 0, "count cannot be less than zero.");
        refuseIf(count > endInclusive - startInclusive + 1, "count cannot be greater than the input range.");
        List<Integer> range = IntStream.rangeClosed(startInclusive, endInclusive).boxed().collect(Collectors.toList());
        return shuffle(range).subList(0, count);
    }

    /** Returns a copy in random order. */
    public static <T> List<T> shuffle(List<T> list) {
        if (isMocked()) {
            return new ArrayList<>();
        }
        List<T> copy = new ArrayList<>(list);
        Collections.shuffle(copy, Objects.requireNonNullElseGet(Draws.shuffling, Random::new));
        return copy;
    }

    private static void requireRange(int start, int end) {
        refuseIf(start > end, "startInclusive cannot be greater than endInclusive.");
        refuseIf(end == Integer.MAX_VALUE, "endInclusive cannot be greater than Integer.MAX_VALUE.");
        refuseIf(end - start == Integer.MAX_VALUE, "the input range is too large.");
    }

    private static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new IllegalArgumentException(message);
        }
    }

    private static boolean isMocked() {
        return Draws.MOCK.get() != null;
    }
}
