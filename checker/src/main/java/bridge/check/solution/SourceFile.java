package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Location;
import bridge.check.finding.Patch;
import bridge.text.ByteOrderMark;
import bridge.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One decoded source file. Its path is relative to the solution's folder, with forward slashes. */
public final class SourceFile implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final Text NO_MARK = new Text(
            "save this file as UTF-8, with no byte-order mark",
            "이 파일을 BOM 없는 UTF-8로 저장해주세요");

    /** The absolute name of the solution's folder. */
    public final String folder;
    public final String path;
    /** Where it was read. The path may spell the same name in another way. */
    final URI file;
    public final String text;
    /** The course's build stops at one. We read past it, so that all else can be judged. */
    public final boolean hasByteOrderMark;
    /** Whether its text, written as UTF-8, gives its bytes back. */
    public final boolean isUtf8;
    private final int checksum;

    /** As in the course's build, bytes that are not UTF-8 turn into U+FFFD, which is harmless in a comment. */
    public SourceFile(Path folder, String path, byte[] bytes) throws IOException {
        this(folder, path, folder.toUri(), bytes);
    }

    SourceFile(Path folder, String path, URI file, byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        Charset charset = ByteOrderMark.skip(in, UTF_8);
        this.folder = folder.toAbsolutePath().toString();
        this.path = path;
        this.file = file;
        this.hasByteOrderMark = in.available() < bytes.length;
        this.text = new String(in.readAllBytes(), charset);
        this.isUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes);
        this.checksum = Arrays.hashCode(bytes);
    }

    private SourceFile(SourceFile original, String text) {
        this.folder = original.folder;
        this.path = original.path;
        this.file = original.file;
        this.hasByteOrderMark = original.hasByteOrderMark;
        this.isUtf8 = original.isUtf8;
        this.checksum = original.checksum;
        this.text = text;
    }

    public SourceFile with(List<Edit> edits) {
        if (edits.isEmpty()) {
            return this;
        }
        return new SourceFile(this, Edit.applied(edits.stream(), text));
    }

    public SourceFile after(Patch patch) {
        return new SourceFile(this, patch.textOf(path, text));
    }

    public static List<Location> byteOrderMarksIn(List<SourceFile> files) {
        return files.stream().filter(file -> file.hasByteOrderMark).map(file -> new Location(file.path, 1, NO_MARK))
                .collect(Collectors.toList());
    }

    /** Tells whether both were read from one file, while it had the same bytes. */
    boolean wasReadAs(SourceFile other) {
        return path.equals(other.path) && checksum == other.checksum && text.equals(other.text);
    }

    public boolean mentions(Pattern name) {
        return name.matcher(text).find();
    }

    /** Returns the line that holds a position in the text. */
    Location locationOf(int position, String note) {
        long line = Math.max(1, text.substring(0, Math.min(position + 1, text.length())).lines().count());
        return Location.quoting(path, line, note);
    }

    /** Returns a line, counted from 1, or an empty one where there is none. */
    public String line(long number) {
        return text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
    }
}
