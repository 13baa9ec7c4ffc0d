package bridge.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Map;

/** Recognises the mark with which Windows programs begin a Unicode file. */
public final class ByteOrderMark {

    private static final int LONGEST = 3;
    private static final Map<Charset, int[]> MARKS = Map.of(
            UTF_8, new int[] {0xEF, 0xBB, 0xBF},
            UTF_16LE, new int[] {0xFF, 0xFE},
            UTF_16BE, new int[] {0xFE, 0xFF});

    private ByteOrderMark() {
    }

    /**
     * Skips a mark, and returns the encoding that it names or else the given one. It reads no further than the first
     * byte that differs, so it never waits for more than a first line. The stream must support {@code reset}.
     */
    public static Charset skip(InputStream in, Charset unmarked) throws IOException {
        for (Charset charset : MARKS.keySet()) {
            in.mark(LONGEST);
            if (comesNext(in, MARKS.get(charset))) {
                return charset;
            }
            in.reset();
        }
        return unmarked;
    }

    private static boolean comesNext(InputStream in, int[] mark) throws IOException {
        for (int expected : mark) {
            if (in.read() != expected) {
                return false;
            }
        }
        return true;
    }
}
