package bridge.text;

import java.io.Serializable;
import java.util.List;
import java.util.StringJoiner;

/** A message in both languages. {@code {0}} to {@code {9}} mark the places for values. */
public final class Text implements Serializable {

    private static final long serialVersionUID = 1L;

    private final String english;
    private final String korean;

    public Text(String english, String korean) {
        this.english = english;
        this.korean = korean;
    }

    /** Returns text that is the same in both languages, such as a command or a line of output. */
    public static Text literal(String text) {
        return new Text(text, text);
    }

    public static Text join(String separator, List<Text> texts) {
        StringJoiner english = new StringJoiner(separator);
        StringJoiner korean = new StringJoiner(separator);
        for (Text text : texts) {
            english.add(text.english);
            korean.add(text.korean);
        }
        return new Text(english.toString(), korean.toString());
    }

    /** Fills in the places. A value that is itself a {@code Text} goes in in the matching language. */
    public Text with(Object... values) {
        return new Text(fill(Language.ENGLISH, values), fill(Language.KOREAN, values));
    }

    public String in(Language language) {
        if (language == Language.KOREAN) {
            return korean;
        }
        return english;
    }

    // From right to left, so that braces inside a value are never taken for a place.
    private String fill(Language language, Object[] values) {
        String pattern = in(language);
        StringBuilder filled = new StringBuilder(pattern);
        for (int at = pattern.lastIndexOf('{'); at >= 0; at = pattern.lastIndexOf('{', at - 1)) {
            filled.replace(at, at + "{0}".length(), show(values[pattern.charAt(at + 1) - '0'], language));
        }
        return filled.toString();
    }

    private static String show(Object value, Language language) {
        if (value instanceof Text) {
            return ((Text) value).in(language);
        }
        return String.valueOf(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Text && english.equals(((Text) other).english) && korean.equals(((Text) other).korean);
    }

    @Override
    public int hashCode() {
        return english.hashCode();
    }
}
