package bridge.check.mistakes;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A gap in a repair that only a failed game can fill. */
public enum Blank {
    /** The name of a new method that asks until the value is valid. */
    ASK,
    /** The name of a new method that asks once. */
    ASK_ONCE,
    VALIDATE,
    TO_NUMBER,
    /** A string literal: the pattern of the valid values. */
    VALID,
    /** A string literal: the message of a new exception, with [ERROR] if the solution's own have it. */
    MESSAGE,
    /** A string literal: a whole error line. */
    ERROR_LINE,
    /** The lines from the end of a try block to the end of its last catch. */
    CATCHES,
    /** A string literal, corrected. */
    LITERAL;

    /** Returns its mark in a repair. */
    @Override
    public String toString() {
        return "\0" + name() + "\0";
    }

    /** Further lines of the value get the indent of the line that they fill. */
    String filledIn(String code, String value) {
        return Pattern.compile("(?m)(^[ \\t\\f]*)?" + this).matcher(code).replaceAll(gap -> {
            String indent = Objects.requireNonNullElse(gap.group(1), "");
            return Matcher.quoteReplacement(Statements.indented(value.lines(), indent));
        });
    }
}
