package camp.nextstep.edu.missionutils.test;

import camp.nextstep.edu.missionutils.Randoms;
import java.lang.reflect.Field;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;

/** A test during which {@code Randoms.pickNumberInRange} is decided, without the second that Mockito needs to start. */
final class ScriptedRange implements Executable {

    private final Supplier<Integer> numbers;
    private final Executable test;

    ScriptedRange(Supplier<Integer> numbers, Executable test) {
        this.numbers = numbers;
        this.test = test;
    }

    /** As a static mock does, it loads the class and holds on this thread only. The thread ends with the test. */
    @Override
    public void execute() throws Throwable {
        Class<?> randoms = Class.forName(Randoms.class.getName());
        Field mock = Class.forName(randoms.getPackageName() + ".Draws").getDeclaredField("MOCK");
        mock.setAccessible(true);
        IntBinaryOperator answers = (from, to) -> numbers.get();
        ThreadLocal.class.getMethod("set", Object.class).invoke(mock.get(null), answers);
        test.execute();
    }
}
