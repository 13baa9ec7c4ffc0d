package camp.nextstep.edu.missionutils.test;

import camp.nextstep.edu.missionutils.Randoms;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/** Decides what {@code Randoms.pickNumberInRange} returns, without the second that Mockito needs to start. */
final class ScriptedRange {

    private static final VarHandle SCRIPT = fieldOfRandoms("script", IntBinaryOperator.class);
    private static final VarHandle MOCKED_ON = fieldOfRandoms("mockedOn", Thread.class);

    private ScriptedRange() {
    }

    /** As with a static mock, only the one thread gets the numbers. */
    static void during(Runnable action, Thread mocked, Supplier<Integer> numbers) {
        Object outerScript = SCRIPT.getAndSet(onlyFor(mocked, numbers));
        Object outerThread = MOCKED_ON.getAndSet(mocked);
        try {
            action.run();
        } finally {
            SCRIPT.setVolatile(outerScript);
            MOCKED_ON.setVolatile(outerThread);
        }
    }

    private static IntBinaryOperator onlyFor(Thread mocked, Supplier<Integer> numbers) {
        return (from, to) -> {
            if (Thread.currentThread() == mocked) {
                return numbers.get();
            }
            return (int) ThreadLocalRandom.current().nextLong(from, to + 1L);
        };
    }

    private static VarHandle fieldOfRandoms(String name, Class<?> type) {
        try {
            return MethodHandles.privateLookupIn(Randoms.class, MethodHandles.lookup())
                    .findStaticVarHandle(Randoms.class, name, type);
        } catch (ReflectiveOperationException notOurRandoms) {
            throw new IllegalStateException(notOurRandoms);
        }
    }
}
