package bridge.check.source;

import bridge.check.result.Location;
import java.io.Serializable;
import java.util.stream.Stream;

/** Code that has the look of a common mistake. It comes with its repair, and is blamed only if that works. */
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
        /** It throws another exception than IllegalArgumentException, as Optional.get does. */
        THROWING_LOOKUP,
        NULL_LOOKUP,
        /** It turns text into a number, and no catch around it replaces Java's message. */
        BARE_CONVERSION,
        /** A bar or a comma between the brackets of a regular expression. */
        SEPARATOR_IN_CLASS,
        UNTHROWN_EXCEPTION,
        /** A catch that goes on where it could throw. Its lines are those of its try block. */
        SWALLOWING_CATCH,
        /** The same catch, where it could print an error. */
        SILENT_CATCH,
        /** Statements that start with a read, and that could be put in a loop. */
        READ_WITHOUT_LOOP,
        /** A statement that makes a bridge. */
        REDRAW,
        /** No mistake, and no repair: a catch that only an exception which the assignment names can enter. */
        HANDLER
    }

    private final Kind kind;
    private final Location place;
    private final String type;
    private final long firstLine;
    private final long lastLine;
    private final Edit[] repair;

    Suspect(Kind kind, Location place, String type, Node first, Node last, Edit... repair) {
        this.kind = kind;
        this.place = place;
        this.type = type;
        this.firstLine = first.firstLine();
        this.lastLine = last.lastLine();
        this.repair = repair;
    }

    Suspect(Kind kind, Node node, Edit... repair) {
        this(kind, node.location(), "", node, node, repair);
    }

    public Kind kind() {
        return kind;
    }

    public Location place() {
        return place;
    }

    /** Returns the simple name of the exception that it catches or throws, or its separator, if it has one. */
    public String type() {
        return type;
    }

    public boolean covers(Location frame) {
        return frame.file().equals(place.file()) && firstLine <= frame.line() && frame.line() <= lastLine;
    }

    Stream<Edit> repairOf(SourceFile file) {
        return Stream.of(repair).filter(edit -> file.path.equals(place.file()));
    }
}
