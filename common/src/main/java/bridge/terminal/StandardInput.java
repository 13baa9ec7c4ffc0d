package bridge.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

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

    // The first file that the JVM keeps open, its own modules, then gets the descriptor of standard input.
    private static boolean wasClosed() {
        try {
            Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
            return Files.isSameFile(Path.of("/dev/fd/0"), modules);
        } catch (IOException | InvalidPathException cannotTell) {
            return false;
        }
    }
}
