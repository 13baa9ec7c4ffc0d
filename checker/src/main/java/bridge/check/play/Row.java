package bridge.check.play;

import bridge.check.result.Location;
import java.util.Optional;

/** One line of a dialogue that is set against the expected one. */
final class Row {

    enum Kind {
        TYPED,
        SAME,
        MISSING,
        EXTRA,
        CHANGED
    }

    final Kind kind;
    final String expected;
    final String printed;
    final int inputsRead;
    final Optional<Location> place;

    Row(Kind kind, String expected, Line actual) {
        this.kind = kind;
        this.expected = expected;
        this.printed = actual.text;
        this.inputsRead = actual.inputsRead;
        this.place = actual.place;
    }

    static Row missing(Line expected) {
        return new Row(Kind.MISSING, expected.text, expected.withText(""));
    }

    boolean differs() {
        return kind != Kind.TYPED && kind != Kind.SAME;
    }

    /** Returns the expected line, or the printed one where none was expected. */
    String subject() {
        if (expected.isEmpty()) {
            return printed;
        }
        return expected;
    }
}
