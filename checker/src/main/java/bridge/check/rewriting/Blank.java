package bridge.check.rewriting;

import java.util.Map;

/** A gap in a repair that only a failed game can fill. */
public enum Blank {
    /** How to call the helper that asks until the value is valid. */
    HELPER,
    /** The name of a new method that asks one question. */
    QUESTION,
    VALIDATE,
    TO_NUMBER,
    /** A string literal: the pattern of the valid values. */
    VALID,
    /** A string literal: the message of a new exception, with [ERROR] if the solution's own have it. */
    MESSAGE,
    /** A string literal: a whole error line. */
    ERROR_LINE,
    /** A string literal: an error line without [ERROR], for a printer that adds it. */
    BARE_LINE,
    /** The types of the exceptions by which the solution refuses a value. */
    REFUSALS,
    /** A string literal, corrected. */
    LITERAL;

    /** Returns its mark in a repair. */
    @Override
    public String toString() {
        return "\0" + name() + "\0";
    }

    public static String filled(String code, Map<Blank, String> words) {
        String filled = code;
        for (Map.Entry<Blank, String> word : words.entrySet()) {
            filled = filled.replace(word.getKey().toString(), word.getValue());
        }
        return filled;
    }
}
