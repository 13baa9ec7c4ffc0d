package camp.nextstep.edu.missionutils.test;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;

/**
 * Runs a test of a console program within the course's time limits. The random tests have one method of
 * {@code Randoms} return the values in order, and then the last one again and again.
 */
public final class Assertions {

    /** The system property that is true where tests make static mocks of their own, which must meet a real one. */
    public static final String WITH_MOCKITO = "bridge.staticMocks";

    private static final Duration SIMPLE = Duration.ofSeconds(1);
    private static final Duration RANDOM = Duration.ofSeconds(10);

    private Assertions() {
    }

    public static void assertSimpleTest(Executable executable) {
        new TimedRun(executable).finishWithin(SIMPLE);
    }

    public static void assertRandomNumberInRangeTest(Executable executable, Integer value, Integer... values) {
        Supplier<Integer> numbers = inOrder(value, values.length, at -> values[at]);
        if (Boolean.getBoolean(WITH_MOCKITO)) {
            assertMocked("pickNumberInRange", executable, numbers);
            return;
        }
        new TimedRun(new ScriptedRange(numbers, executable)).finishWithin(RANDOM);
    }

    public static void assertRandomNumberInListTest(Executable executable, Integer value, Integer... values) {
        assertMocked("pickNumberInList", executable, inOrder(value, values.length, at -> values[at]));
    }

    @SafeVarargs
    public static void assertRandomUniqueNumbersInRangeTest(Executable executable, List<Integer> value,
            List<Integer>... values) {
        assertMocked("pickUniqueNumbersInRange", executable, inOrder(value, values.length, at -> values[at]));
    }

    @SafeVarargs
    public static <T> void assertShuffleTest(Executable executable, List<T> value, List<T>... values) {
        assertMocked("shuffle", executable, inOrder(value, values.length, at -> values[at]));
    }

    private static void assertMocked(String method, Executable executable, Supplier<?> answers) {
        new TimedRun(new MockedRandoms(method, answers, executable)).finishWithin(RANDOM);
    }

    // A generic array may not be passed on, so the others come one at a time.
    private static <T> Supplier<T> inOrder(T first, int count, IntFunction<T> others) {
        List<T> values = new ArrayList<>(Collections.singleton(first));
        IntStream.range(0, count).mapToObj(others).forEach(values::add);
        AtomicInteger given = new AtomicInteger();
        return () -> values.get(given.getAndUpdate(at -> Math.min(at + 1, count)));
    }
}
