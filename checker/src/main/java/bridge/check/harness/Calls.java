package bridge.check.harness;

import bridge.check.recording.EntryPoint;
import bridge.check.recording.NumbersUsedUp;
import bridge.check.recording.Program;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Stream;

/** The ways into a loaded solution. */
final class Calls {

    private final ClassLoader loader;
    private final Program program;

    Calls(ClassLoader loader, Program program) {
        this.loader = loader;
        this.program = program;
    }

    void make(EntryPoint entryPoint) throws ReflectiveOperationException {
        Map<EntryPoint, Call> calls = Map.of(EntryPoint.MAIN, this::main, EntryPoint.GAME_TEST, this::main,
                EntryPoint.ERROR_TEST, this::mainUntilInputEnds, EntryPoint.GENERATE, this::generate,
                EntryPoint.MAKE_BRIDGE, () -> makeBridge(Integer.MAX_VALUE),
                EntryPoint.MAKER_TEST, () -> makeBridge(3));
        calls.get(entryPoint).make();
    }

    private void main() throws ReflectiveOperationException {
        opened(loader.loadClass("bridge.Application").getMethod("main", String[].class))
                .invoke(null, (Object) new String[0]);
    }

    private void mainUntilInputEnds() throws ReflectiveOperationException {
        try {
            main();
        } catch (InvocationTargetException thrown) {
            if (!(thrown.getCause() instanceof NoSuchElementException)) {
                throw thrown;
            }
        }
    }

    private void makeBridge(int mostNumbers) throws ReflectiveOperationException {
        Class<?> maker = loader.loadClass(program.classNamed("BridgeMaker"));
        Method makeBridge = opened(maker.getDeclaredMethod("makeBridge", int.class));
        Iterator<Integer> numbers = Stream.iterate(0, at -> at + 1).limit(mostNumbers)
                .map(at -> List.of(1, 0, 0).get(at % 3)).iterator();
        System.out.println("\n" + makeBridge.invoke(withGenerator(maker, numbers), 3));
    }

    private void generate() throws ReflectiveOperationException {
        Class<?> type = loader.loadClass(program.classNamed("BridgeRandomNumberGenerator"));
        Object generator = opened(type.getDeclaredConstructor()).newInstance();
        List<Object> numbers = new ArrayList<>();
        while (numbers.size() < 4) {
            numbers.add(opened(type.getMethod("generate")).invoke(generator));
        }
        System.out.println("\n" + numbers);
    }

    private Object withGenerator(Class<?> maker, Iterator<Integer> numbers) throws ReflectiveOperationException {
        Constructor<?> constructor = Stream.of(maker.getDeclaredConstructors())
                .filter(found -> found.getParameterCount() == 1)
                .filter(found -> found.getParameterTypes()[0].getSimpleName().equals("BridgeNumberGenerator"))
                .findFirst()
                .orElseThrow(NoSuchMethodException::new);
        return opened(constructor).newInstance(Proxy.newProxyInstance(
                loader, constructor.getParameterTypes(), (proxy, method, args) -> nextOf(numbers)));
    }

    private static int nextOf(Iterator<Integer> numbers) {
        if (!numbers.hasNext()) {
            throw new NumbersUsedUp();
        }
        return numbers.next();
    }

    private static <T extends AccessibleObject> T opened(T member) {
        member.setAccessible(true);
        return member;
    }

    @FunctionalInterface
    private interface Call {

        void make() throws ReflectiveOperationException;
    }
}
