package bridge.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Optional;

/** Input as a terminal gives it and as the course's {@code Console} expects it: UTF-8, and one line to a read. */
public abstract class LineAtATime extends InputStream {

    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    /** Returns the next line without its ending, or nothing at the end of input. */
    protected abstract Optional<String> readLine();

    @Override
    public int read() {
        return currentLine().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        return currentLine().read(bytes, offset, length);
    }

    private ByteArrayInputStream currentLine() {
        if (line.available() == 0) {
            Optional<String> next = readLine();
            if (next.isPresent()) {
                line = new ByteArrayInputStream((next.get() + "\n").getBytes(UTF_8));
            }
        }
        return line;
    }
}
