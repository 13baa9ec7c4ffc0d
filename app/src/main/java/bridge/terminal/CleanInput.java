package bridge.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Optional;

/** The player's lines as the course's {@code Console} expects them: UTF-8, one line feed each, one line a read. */
final class CleanInput extends InputStream {

    private final LineReader lines;

    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    CleanInput(LineReader lines) {
        this.lines = lines;
    }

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
            Optional<String> next = lines.readLine();
            if (next.isPresent()) {
                line = new ByteArrayInputStream((next.get() + "\n").getBytes(UTF_8));
            }
        }
        return line;
    }
}
