package camp.nextstep.edu.missionutils;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Picks random numbers. The game needs only the first method; checked solutions may use the others. */
public final class Randoms {

    /** While set, it is given each range and answers in place of chance. Only tests and the checker set it. */
    static volatile IntBinaryOperator script;
    /** On this thread the class acts as the course's test mocks it: the other methods give zero or an empty list. */
    static volatile Thread mockedOn;

    private Randoms() {
    }

    /** Returns a number from the range, both ends included, each as likely as the others. */
    public static int pickNumberInRange(int startInclusive, int endInclusive) {
        if (startInclusive > endInclusive && !isMocked()) {
            throw new IllegalArgumentException("The range " + startInclusive + " to " + endInclusive + " is empty");
        }
        IntBinaryOperator scripted = script;
        if (scripted != null) {
            return scripted.applyAsInt(startInclusive, endInclusive);
        }
        return (int) ThreadLocalRandom.current().nextLong(startInclusive, endInclusive + 1L);
    }

    public static int pickNumberInList(List<Integer> numbers) {
        if (isMocked()) {
            return 0;
        }
        return numbers.get(pickNumberInRange(0, numbers.size() - 1));
    }

    public static List<Integer> pickUniqueNumbersInRange(int startInclusive, int endInclusive, int count) {
        if (isMocked()) {
            return new ArrayList<>();
        }
        List<Integer> range = IntStream.rangeClosed(startInclusive, endInclusive).boxed().collect(Collectors.toList());
        if (count < 0 || count > range.size()) {
            throw new IllegalArgumentException("The range does not hold " + count + " numbers");
        }
        return shuffle(range).subList(0, count);
    }

    /** Returns a copy in random order. */
    public static <T> List<T> shuffle(List<T> list) {
        if (isMocked()) {
            return new ArrayList<>();
        }
        List<T> copy = new ArrayList<>(list);
        Collections.shuffle(copy);
        return copy;
    }

    private static boolean isMocked() {
        return Thread.currentThread() == mockedOn;
    }
}
