package bridge.check.finding;

import bridge.text.Text;
import bridge.text.Visible;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A line of the solution, with a note on what is there. The file is relative to the solution's folder. */
public final class Location implements Serializable {

    public static final int LONGEST_QUOTE = 72;

    private static final long serialVersionUID = 1L;

    private final String file;
    private final long line;
    private final Text note;
    private final Location[] callers;
    // Set only on a fresh copy.
    private String code;

    public Location(String file, long line, Text note) {
        this(file, line, note, List.of());
    }

    /** For a place that a running solution had reached. */
    public Location(String file, long line, Text note, List<Location> callers) {
        this.callers = callers.toArray(new Location[0]);
        this.file = file;
        this.line = line;
        this.note = note;
    }

    /** Returns a line with its code as the note. */
    public static Location quoting(String file, long line, String code) {
        return new Location(file, line, Text.literal(Visible.shortened(code, LONGEST_QUOTE)));
    }

    /** Returns what follows the folders of a path in a solution. */
    public static String withoutFolders(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String file() {
        return file;
    }

    public long line() {
        return line;
    }

    /** Returns {@code file:line}, by which two locations are the same place whatever their notes. */
    public String fileAndLine() {
        return file + ":" + line;
    }

    /** Returns {@code file:line} and the note. */
    public Text described() {
        return Text.literal("{0}:{1}  {2}").with(Visible.of(file), line, note);
    }

    public Text note() {
        return note;
    }

    /** Returns this place and the calls that led to it, from the inside out. */
    public Stream<Location> withCallers() {
        return Stream.concat(Stream.of(this), Stream.of(callers));
    }

    /** Returns the same place with its line of source, for a note that says something else. */
    public Location showing(String sourceLine) {
        Location copy = new Location(file, line, note);
        copy.code = Visible.shortened(sourceLine.strip(), 2 * LONGEST_QUOTE);
        return copy;
    }

    public Optional<Text> code() {
        return Optional.ofNullable(code).map(Text::literal);
    }
}
