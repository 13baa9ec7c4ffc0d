package bridge.check.stage;

import camp.nextstep.edu.missionutils.Randoms;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.util.function.IntBinaryOperator;

/** The copy of {@link Randoms} in a solution's class loader. */
final class LoadedRandoms {

    private final Field script;
    private final Field mockedOn;

    LoadedRandoms(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> randoms = loader.loadClass(Randoms.class.getName());
        this.script = randoms.getDeclaredField("script");
        this.mockedOn = randoms.getDeclaredField("mockedOn");
        AccessibleObject.setAccessible(new Field[] {script, mockedOn}, true);
    }

    /** The course's mock holds on its own thread only. Any other thread gets numbers that make another bridge. */
    void prepareFor(Act act, IntBinaryOperator draw) throws IllegalAccessException {
        script.set(null, draw);
        mockedOn.set(null, null);
        if (act == Act.GAME_TEST) {
            Thread game = Thread.currentThread();
            mockedOn.set(null, game);
            script.set(null, (IntBinaryOperator) (from, to) -> drawOn(game, draw.applyAsInt(from, to)));
        }
    }

    private static int drawOn(Thread mocked, int number) {
        if (Thread.currentThread() == mocked) {
            return number;
        }
        return 1 - number;
    }
}
