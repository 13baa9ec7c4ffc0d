package bridge.check.recording;

import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a failed test threw, as lines to show: the expected and the actual value whole, and no stack frame. */
public final class FailureMessage {

    // Several whole games fit. A test can make its message as long as it likes.
    private static final int LONGEST_LINE = 2000;
    private static final int LINES_AT_EACH_END = 150;
    private static final Pattern SAYS_NOTHING = Pattern.compile(
            "^(java\\.lang\\.AssertionError|org\\.opentest4j\\.\\w+): \\n*");
    // AssertJ puts the stack of an exception under test into its message.
    private static final Pattern STACK = Pattern.compile("(?s:\\nThrowable that failed the check:.*)"
            + "|\\n[ \\t]*(at \\S+\\(.*\\)|\\.\\.\\. ?(\\d+ more|\\(\\d+ remaining lines.*))(?=\\r?\\n|$)");

    private static final Pattern NOT_FOUND = Pattern.compile(
            "(?s)\\s*Expecting (?:actual|\\w*List):.*\\nto contain:\\n(?:.*\\nbut could not find[^:\\n]*:\\n)?(.*)");

    private FailureMessage() {
    }

    static List<String> linesOf(Throwable thrown) {
        String message = STACK.matcher(SAYS_NOTHING.matcher(thrown.toString()).replaceFirst("")).replaceAll("");
        List<String> lines = visible(message.stripTrailing().split("\n"));
        if (lines.size() > 2 * LINES_AT_EACH_END) {
            lines.subList(LINES_AT_EACH_END, lines.size() - LINES_AT_EACH_END).clear();
            lines.add(LINES_AT_EACH_END, "...");
        }
        return lines;
    }

    /** Returns what AssertJ's {@code contains} looked for in vain. */
    public static Optional<String> notFoundIn(String message) {
        return Optional.of(NOT_FOUND.matcher(message)).filter(Matcher::matches).map(found -> found.group(1).strip());
    }

    // A line break inside a quoted value is spelled out, which also shows the spaces before it.
    private static List<String> visible(String... lines) {
        List<String> shown = new ArrayList<>();
        long quotes = 0;
        for (String line : lines) {
            quotes += line.chars().filter(character -> character == '"').count();
            shown.add(visible(line, quotes % 2 == 1 && shown.size() < lines.length - 1));
        }
        return shown;
    }

    private static String visible(String line, boolean endsInsideAValue) {
        if (endsInsideAValue) {
            return Visible.shortened(line + "\n", LONGEST_LINE);
        }
        return Visible.shortened(line.replaceFirst(": $", ":"), LONGEST_LINE);
    }
}
