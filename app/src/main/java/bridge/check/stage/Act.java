package bridge.check.stage;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.stream.Stream;

/** What to call in a solution. */
public enum Act {
    /** {@code bridge.Application.main}. */
    MAIN {
        @Override
        void perform(ClassLoader loader, Program program) throws ReflectiveOperationException {
            Method main = loader.loadClass("bridge.Application").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        }
    },
    /** {@code makeBridge(3)} with a generator of 1, 0, 0. The bridge is printed as the last line. */
    MAKE_BRIDGE {
        @Override
        void perform(ClassLoader loader, Program program) throws ReflectiveOperationException {
            Class<?> maker = loader.loadClass(program.makerClass());
            Method makeBridge = maker.getDeclaredMethod("makeBridge", int.class);
            makeBridge.setAccessible(true);
            Object bridge = makeBridge.invoke(withGenerator(maker), 3);
            System.out.println("\n" + bridge);
        }
    };

    abstract void perform(ClassLoader loader, Program program) throws ReflectiveOperationException;

    private static Object withGenerator(Class<?> maker) throws ReflectiveOperationException {
        Constructor<?> constructor = Stream.of(maker.getDeclaredConstructors())
                .filter(found -> found.getParameterCount() == 1 && found.getParameterTypes()[0].isInterface())
                .findFirst()
                .orElseThrow(NoSuchMethodException::new);
        constructor.setAccessible(true);
        ScriptedNumbers numbers = new ScriptedNumbers("UDD");
        return constructor.newInstance(Proxy.newProxyInstance(
                maker.getClassLoader(), constructor.getParameterTypes(), (proxy, method, args) -> numbers.next()));
    }
}
