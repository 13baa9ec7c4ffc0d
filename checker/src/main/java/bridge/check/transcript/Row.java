package bridge.check.transcript;

import bridge.check.finding.Location;
import java.text.Normalizer;
import java.util.Optional;

/** One line of a dialogue that is set against the expected one. */
public final class Row {

    public enum Kind {
        TYPED,
        SAME,
        MISSING,
        EXTRA,
        CHANGED
    }

    public final Kind kind;
    public final String expected;
    public final String printed;
    public final int inputsRead;
    public final Optional<Location> place;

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

    public boolean differs() {
        return kind != Kind.TYPED && kind != Kind.SAME;
    }

    /** Tells whether the two lines look the same, and Unicode composes their letters in different ways. */
    public boolean differsOnlyInComposition() {
        return kind == Kind.CHANGED && Normalizer.normalize(printed, Normalizer.Form.NFC).equals(expected);
    }

    /** Returns the expected line, or the printed one where none was expected. */
    public String subject() {
        if (expected.isEmpty()) {
            return printed;
        }
        return expected;
    }
}
