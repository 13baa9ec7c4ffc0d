package bridge.terminal;

import java.io.File;
import java.io.InputStream;

/** Standard input, which is empty if it was closed when the program started. */
final class StandardInput {

    private StandardInput() {
    }

    static InputStream stream() {
        if (wasClosed()) {
            return InputStream.nullInputStream();
        }
        return System.in;
    }

    // The first file that the JVM keeps open, its own modules, then gets the descriptor of standard input. It is known
    // by size and date, since macOS gives /dev/fd/0 a device of its own.
    private static boolean wasClosed() {
        File modules = new File(System.getProperty("java.home"), "lib/modules");
        File input = new File("/dev/fd/0");
        return input.length() > 0 && input.length() == modules.length()
                && input.lastModified() == modules.lastModified();
    }
}
