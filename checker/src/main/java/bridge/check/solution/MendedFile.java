package bridge.check.solution;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;

/** One file that a run of {@code --fix} changed, and what the solution holds in its place now. */
final class MendedFile {
    /** It counts from the solution's folder. */
    final Path path;
    final byte[] old;
    /** It is empty if the file is gone. */
    final byte[] now;
    private final String sumAsMended;

    MendedFile(Path solution, Path path, byte[] old, String sumAsMended) {
        this.path = path;
        this.old = old;
        this.now = bytesOf(solution.resolve(path));
        this.sumAsMended = sumAsMended;
    }

    boolean isAsBefore() {
        return Arrays.equals(now, old);
    }

    boolean isAsMended() {
        return UndoRecord.sumOf(now).equals(sumAsMended);
    }

    private static byte[] bytesOf(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return new byte[0];
        }
        try {
            return Files.readAllBytes(file);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
