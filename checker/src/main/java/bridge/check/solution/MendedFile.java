package bridge.check.solution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One file that a run of {@code --fix} changed, and what the solution holds in its place now. */
final class MendedFile {
    /** It counts from the solution's folder. */
    final Path path;
    private final byte[] old;
    /** It is empty if the file is gone. */
    final byte[] now;
    private final String sumAsMended;

    MendedFile(Path solution, Path path, byte[] old, String sumAsMended) {
        this.path = path;
        this.old = old;
        this.now = bytesOf(solution.resolve(path));
        this.sumAsMended = sumAsMended;
    }

    /** Here and below, other line ends are no edit: git changes them on its own. */
    boolean isAsBefore() {
        return LineEnds.allAs("\n", textOf(now)).equals(LineEnds.allAs("\n", textOf(old)));
    }

    // The record has only a checksum of the mended file, so the ends that --fix may have given it are tried.
    boolean isAsMended() {
        String text = textOf(now);
        return Stream.of(text, LineEnds.allAs("\n", text), LineEnds.allAs("\r\n", text),
                LineEnds.asIn(textOf(old), text)).anyMatch(this::hasTheMendedSum);
    }

    /** Returns the old file, with the line ends that it has been given since. */
    byte[] undone() {
        if (hasTheMendedSum(textOf(now))) {
            return old;
        }
        return LineEnds.asIn(textOf(now), textOf(old)).getBytes(ISO_8859_1);
    }

    private boolean hasTheMendedSum(String text) {
        return UndoRecord.sumOf(text.getBytes(ISO_8859_1)).equals(sumAsMended);
    }

    private static String textOf(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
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
