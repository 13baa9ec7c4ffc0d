package bridge.check.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.Scanner;
import java.util.function.Supplier;

/**
 * Reads as the course's {@code Console} 1.0.0 does on JDK 11: it keeps one Scanner, with all that it has read ahead,
 * until that has met the end of its stream. So lines that one test leaves unread reach the next, unless a test resets
 * the field {@code scanner}.
 */
final class CourseConsole implements Supplier<String> {

    private static final String CONSOLE = "camp.nextstep.edu.missionutils.Console";
    // A method that asks again by calling itself runs out of stack long before, and a test may expect that.
    private static final int MOST_READS_AFTER_THE_END = 1_000_000;

    /** Whether a line has been taken from a stream that is no longer standard input. */
    volatile boolean readLeftovers;
    volatile Runnable whenItKeepsReading;

    private final Field scanner;
    private final Field metTheEnd = opened(Scanner.class, "sourceClosed");
    private Object own;
    private InputStream source;
    private int readsAfterTheEnd;

    /** From now on, the copy of {@code Console} in a solution's class loader takes its lines from here. */
    CourseConsole(ClassLoader loader) throws ReflectiveOperationException {
        this.scanner = opened(loader.loadClass(CONSOLE), "scanner");
        opened(loader.loadClass(CONSOLE), "script").set(null, this);
    }

    void beginTest() {
        readLeftovers = false;
        readsAfterTheEnd = 0;
    }

    @Override
    public String get() {
        if (readsAfterTheEnd++ == MOST_READS_AFTER_THE_END) {
            whenItKeepsReading.run();
        }
        String line = nextLine();
        readsAfterTheEnd = 0;
        return line;
    }

    private String nextLine() {
        try {
            if (scanner.get(null) == null || metTheEnd.getBoolean(scanner.get(null))) {
                open();
            }
            readLeftovers |= scanner.get(null) == own && source != System.in;
            return ((Scanner) scanner.get(null)).nextLine();
        } catch (IllegalAccessException ours) {
            throw new IllegalStateException(ours);
        }
    }

    private void open() throws IllegalAccessException {
        if (source != System.in) {
            readsAfterTheEnd = 0;
        }
        source = System.in;
        own = new Scanner(source, UTF_8);
        scanner.set(null, own);
    }

    private static Field opened(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
