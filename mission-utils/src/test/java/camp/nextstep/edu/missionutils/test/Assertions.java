package camp.nextstep.edu.missionutils.test;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import camp.nextstep.edu.missionutils.ScriptedRandoms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Runs a test of a console program, and fails it if the program hangs. */
public final class Assertions {

    private static final Duration HANG = Duration.ofSeconds(10);

    private Assertions() {
    }

    public static void assertSimpleTest(Executable executable) {
        assertTimeoutPreemptively(HANG, executable);
    }

    /** Runs the test while {@code Randoms.pickNumberInRange} returns the values in order; the last one repeats. */
    public static void assertRandomNumberInRangeTest(Executable executable, Integer value, Integer... values) {
        List<Integer> numbers = new ArrayList<>(List.of(value));
        numbers.addAll(List.of(values));
        ScriptedRandoms.during(() -> assertSimpleTest(executable), numbers);
    }
}
