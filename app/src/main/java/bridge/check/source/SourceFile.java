package bridge.check.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.text.ByteOrderMark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Arrays;

/** One decoded source file. Its path is relative to the solution's folder, with forward slashes. */
public final class SourceFile implements Serializable {

    private static final long serialVersionUID = 1L;

    final String path;
    final String text;

    private SourceFile(String path, String text) {
        this.path = path;
        this.text = text;
    }

    /** Decodes by a byte-order mark, or else as UTF-8 if it is that, or else as MS949, which Korean Windows uses. */
    static SourceFile decode(String path, byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        Charset charset = ByteOrderMark.skip(in, guessEncoding(bytes));
        return new SourceFile(path, new String(in.readAllBytes(), charset));
    }

    private static Charset guessEncoding(byte[] bytes) {
        if (Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes)) {
            return UTF_8;
        }
        return Charset.forName("MS949");
    }
}
