package bridge.check.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.util.Scanner;
import java.util.function.Supplier;

/**
 * Reads as the course's {@code Console} 1.0.0 does on JDK 11: it keeps one Scanner, with all that it has read ahead,
 * until that has met the end of its stream. So lines that one test leaves unread reach the next.
 */
final class CourseConsole implements Supplier<String> {

    private Scanner scanner;
    private boolean metTheEnd = true;

    /** Makes the copy of {@code Console} in a solution's class loader take its lines from elsewhere. */
    static void install(ClassLoader loader, Supplier<String> lines) throws ReflectiveOperationException {
        Field script = loader.loadClass("camp.nextstep.edu.missionutils.Console").getDeclaredField("script");
        script.setAccessible(true);
        script.set(null, lines);
    }

    @Override
    public String get() {
        if (metTheEnd) {
            metTheEnd = false;
            scanner = new Scanner(watched(new InputStreamReader(System.in, UTF_8)));
        }
        return scanner.nextLine();
    }

    private Readable watched(Readable source) {
        return buffer -> {
            metTheEnd = true;
            int count = source.read(buffer);
            metTheEnd = count < 0;
            return count;
        };
    }
}
