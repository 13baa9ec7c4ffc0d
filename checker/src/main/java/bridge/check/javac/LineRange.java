package bridge.check.javac;

import bridge.check.finding.Location;
import java.io.Serializable;
import java.util.Optional;

/** The lines from one piece of syntax through another. */
public final class LineRange implements Serializable {

    private static final long serialVersionUID = 1L;

    private final String file;
    private final long first;
    private final long last;

    public LineRange(Node first, Node last) {
        this.file = first.file();
        this.first = first.firstLine();
        this.last = last.lastLine();
    }

    public boolean covers(Location frame) {
        return frame.file().equals(file) && first <= frame.line() && frame.line() <= last;
    }

    /** Tells whether it covers a place or one of its callers. */
    public boolean holds(Optional<Location> place) {
        return place.stream().flatMap(Location::withCallers).anyMatch(this::covers);
    }
}
