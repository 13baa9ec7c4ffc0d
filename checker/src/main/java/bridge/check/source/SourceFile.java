package bridge.check.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.result.Location;
import bridge.text.ByteOrderMark;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;

/** One decoded source file. Its path is relative to the solution's folder, with forward slashes. */
public final class SourceFile implements Serializable {

    private static final long serialVersionUID = 1L;

    /** The absolute name of the solution's folder. */
    final String folder;
    final String path;
    final String text;
    /** Whether it is UTF-8 with no byte-order mark, which is all that the course's build reads. */
    final boolean isPlainUtf8;

    /** Decodes by a byte-order mark, or else as UTF-8 if it is that, or else as MS949, which Korean Windows uses. */
    SourceFile(Path folder, String path, byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        Charset charset = ByteOrderMark.skip(in, guessEncoding(bytes));
        this.folder = folder.toAbsolutePath().toString();
        this.path = path;
        this.isPlainUtf8 = charset.equals(UTF_8) && in.available() == bytes.length;
        this.text = new String(in.readAllBytes(), charset);
    }

    /** Returns the line that holds a position in the text. */
    Location locationOf(int position, String note) {
        long line = Math.max(1, text.substring(0, Math.min(position + 1, text.length())).lines().count());
        return new Location(path, line, Text.literal(Visible.shortened(note, Node.LONGEST_EXCERPT)));
    }

    private static Charset guessEncoding(byte[] bytes) {
        if (Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes)) {
            return UTF_8;
        }
        return Charset.forName("MS949");
    }
}
