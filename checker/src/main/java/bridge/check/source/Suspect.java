package bridge.check.source;

import bridge.check.result.Location;
import java.io.Serializable;

/** Code that has the look of a common mistake. It is blamed only when a game goes wrong in the matching way. */
public final class Suspect implements Serializable {

    private static final long serialVersionUID = 1L;

    /** The mistakes that are looked for. */
    public enum Kind {
        STRINGS_BY_IDENTITY,
        ALWAYS_TRUE,
        /** A call that reads input, and whose result is not used. */
        DROPPED_ANSWER,
        /** A catch that goes on, but not for IllegalArgumentException. Its lines are those of its try block. */
        OTHER_CATCH,
        /** It throws NoSuchElementException or the like for a value that it does not find. */
        THROWING_LOOKUP,
        NULL_LOOKUP,
        /** It turns text into a number, and no catch around it replaces Java's message. */
        BARE_CONVERSION
    }

    private final Kind kind;
    private final Location place;
    private final String type;
    private final long firstLine;
    private final long lastLine;

    Suspect(Kind kind, Location place, String type, Node lines) {
        this.kind = kind;
        this.place = place;
        this.type = type;
        this.firstLine = lines.firstLine();
        this.lastLine = lines.lastLine();
    }

    public Location place() {
        return place;
    }

    /** Returns the simple name of the exception that it catches or throws, if it does either. */
    public String type() {
        return type;
    }

    public boolean covers(Location frame) {
        return frame.file().equals(place.file()) && firstLine <= frame.line() && frame.line() <= lastLine;
    }

    boolean is(Kind wanted) {
        return kind == wanted;
    }
}
