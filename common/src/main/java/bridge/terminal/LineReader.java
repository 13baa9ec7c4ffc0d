package bridge.terminal;

import bridge.text.ByteOrderMark;
import bridge.text.LineAtATime;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;

/** Reads lines of bounded length, whatever their endings, in the terminal's encoding or the one that a mark names. */
final class LineReader extends LineAtATime {

    private static final int MAX_LINE = 65_536;
    private static final int END = -1;

    private final InputStream in;
    private final Charset charset;
    private final PrintStream out;
    private final char[] buffer = new char[8192];

    private Reader reader;
    private int filled;
    private int next;
    private boolean afterCarriageReturn;

    /** The output is flushed before each wait for input, so that the player sees the question. */
    LineReader(InputStream in, Charset charset, PrintStream out) {
        this.in = new BufferedInputStream(in);
        this.charset = charset;
        this.out = out;
    }

    @Override
    protected Optional<String> readLine() {
        try {
            int first = firstCharacter();
            if (first == END) {
                return Optional.empty();
            }
            return Optional.of(lineFrom(first));
        } catch (IOException unreadable) {
            throw Failures.unreadableInput(unreadable);
        }
    }

    Optional<Character> readCharacter() {
        try {
            int character = nextCharacter();
            if (character == END) {
                return Optional.empty();
            }
            return Optional.of((char) character);
        } catch (IOException unreadable) {
            throw Failures.unreadableInput(unreadable);
        }
    }

    private int firstCharacter() throws IOException {
        int first = nextCharacter();
        if (first == '\n' && afterCarriageReturn) {
            return nextCharacter();
        }
        return first;
    }

    private String lineFrom(int first) throws IOException {
        StringBuilder line = new StringBuilder();
        int character = first;
        int length = 0;
        while (character != END && character != '\n' && character != '\r') {
            length = lengthWith((char) character, length);
            line.append((char) character);
            character = nextCharacter();
        }
        afterCarriageReturn = character == '\r';
        return line.toString();
    }

    private static int lengthWith(char character, int length) {
        if (Character.isLowSurrogate(character)) {
            return length;
        }
        if (length == MAX_LINE) {
            throw Failures.lineLongerThan(MAX_LINE);
        }
        return length + 1;
    }

    private int nextCharacter() throws IOException {
        if (next == filled) {
            fill();
        }
        if (filled == END) {
            return END;
        }
        return buffer[next++];
    }

    private void fill() throws IOException {
        out.flush();
        if (reader == null) {
            reader = open();
        }
        filled = reader.read(buffer);
        next = 0;
    }

    // A terminal reports each Ctrl-D once, so an end met here must not be read for again.
    private Reader open() throws IOException {
        in.mark(1);
        if (in.read() == END) {
            return Reader.nullReader();
        }
        in.reset();
        return new InputStreamReader(in, ByteOrderMark.skip(in, charset));
    }
}
