package bridge.check.rewriting;

import java.util.List;
import java.util.Map;

/** How a solution words its refusals, which decides what a catch must print. */
public enum ErrorStyle {
    /** The exception's message starts with [ERROR]. */
    MARKED,
    /** The exception has a message, without [ERROR]. */
    UNMARKED,
    /** The exception has no message of the solution's. */
    WORDLESS,
    /** The error is printed before the exception is thrown. */
    PRINTED;

    /** Returns what to give {@code println}. */
    String line(String exception) {
        return Map.of(MARKED, exception + ".getMessage()", UNMARKED, "\"[ERROR] \" + " + exception + ".getMessage()",
                WORDLESS, Blank.ERROR_LINE.toString(), PRINTED, "\"다시 입력해주세요.\"").get(this);
    }

    /** Returns what to try on a printer of the solution's, which may add [ERROR] itself. */
    List<String> linesForAPrinter(String exception) {
        return Map.of(MARKED, List.of(line(exception)), UNMARKED, List.of(MARKED.line(exception), line(exception)),
                WORDLESS, List.of(Blank.BARE_LINE.toString(), line(exception)), PRINTED, List.<String>of()).get(this);
    }
}
