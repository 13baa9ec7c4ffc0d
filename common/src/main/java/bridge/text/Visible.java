package bridge.text;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;

/** Makes text from outside safe to print on one line. */
public final class Visible {

    private static final Map<Character, String> NAMED = Map.of('\t', "\\t", '\r', "\\r", '\n', "\\n", '\033', "\\e");

    private Visible() {
    }

    /** Spells out every character that would act on the terminal or could not be seen. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder();
        for (char character : text.toCharArray()) {
            shown.append(show(character));
        }
        return shown.toString();
    }

    /** As {@link #of}, but cut to a length. */
    public static String shortened(String text, int longest) {
        if (text.length() <= longest) {
            return of(text);
        }
        return of(text.substring(0, longest)) + "...";
    }

    /** Spells out every character that the encoding lacks. */
    public static String in(Charset charset, String text) {
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder shown = new StringBuilder();
        for (char character : text.toCharArray()) {
            shown.append(encodable(character, encoder));
        }
        return shown.toString();
    }

    /** Returns the character as Java and JSON escape it. */
    public static String escape(char character) {
        return "\\u" + Integer.toHexString(0x10000 | character).substring(1);
    }

    private static String encodable(char character, CharsetEncoder encoder) {
        if (encoder.canEncode(character)) {
            return String.valueOf(character);
        }
        return escape(character);
    }

    private static String show(char character) {
        boolean oddSpace = Character.isSpaceChar(character) && character != ' ';
        if (oddSpace || Character.isISOControl(character) || Character.getType(character) == Character.FORMAT) {
            return NAMED.getOrDefault(character, escape(character));
        }
        return String.valueOf(character);
    }
}
