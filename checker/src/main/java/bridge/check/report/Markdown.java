package bridge.check.report;

import bridge.text.Visible;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts text from outside into Markdown so that it stays text. */
public final class Markdown {

    // Every ASCII sign that Markdown, HTML or GitHub's own links and mentions could act on.
    private static final Pattern SIGN = Pattern.compile("(?!: )[\\p{Punct}&&[^-.,/()'\"?;]]|(?<=(?i)www)\\.");
    private static final Pattern LINKABLE = Pattern.compile("(?i)[@#]|:\\S|www\\.|gh-\\d|\\p{XDigit}{7}");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Markdown() {
    }

    /** For a sentence inside a line or a table's cell. */
    public static String text(String text) {
        if (LINKABLE.matcher(text).find()) {
            return Stream.of(text.split(" ", -1)).map(Markdown::word).collect(Collectors.joining(" "));
        }
        return escaped(text);
    }

    private static String word(String word) {
        if (LINKABLE.matcher(word).find()) {
            return code(word);
        }
        return escaped(word);
    }

    private static String escaped(String text) {
        return SIGN.matcher(Visible.of(text)).replaceAll(sign -> "&#" + (int) sign.group().charAt(0) + ";");
    }

    /** GitHub makes no link, mention or emoji of what is code. */
    public static String code(String text) {
        return "<code>" + escaped(text) + "</code>";
    }

    /** Returns a block whose fence is longer than any run of backticks inside it. */
    static String block(String language, String text) {
        int longest = BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + language + "\n" + text + "\n" + fence;
    }

    static String row(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
    }
}
