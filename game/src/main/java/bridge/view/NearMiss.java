package bridge.view;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Names the slip of the hand that turned a valid value into a bad one. */
final class NearMiss {
    // What the keys U, D, R and Q type on a Korean keyboard; the last two are with Shift.
    private static final Map<String, String> KEY_OF_HANGUL =
            Map.of("ㅕ", "U", "ㅇ", "D", "ㄱ", "R", "ㅂ", "Q", "ㄲ", "R", "ㅃ", "Q");

    private NearMiss() {
    }

    /** Returns the hint for a line that was refused. Spaces are its slip only if nothing else is wrong. */
    static Optional<Message> hintFor(Prompt prompt, String line) {
        String typed = withoutSpaces(line);
        if (prompt.accepts(typed)) {
            return Optional.of(Message.HINT_SPACE);
        }
        return hintOnTheKeyboard(prompt, typed);
    }

    private static Optional<Message> hintOnTheKeyboard(Prompt prompt, String typed) {
        if (prompt.accepts(typed.toUpperCase(Locale.ROOT))) {
            return Optional.of(Message.HINT_LOWER_CASE);
        }
        if (prompt.accepts(KEY_OF_HANGUL.getOrDefault(typed, typed))) {
            return Optional.of(Message.HINT_HANGUL);
        }
        return Optional.empty();
    }

    private static String withoutSpaces(String line) {
        StringBuilder typed = new StringBuilder();
        for (char character : line.toCharArray()) {
            if (!Character.isWhitespace(character) && !Character.isSpaceChar(character)) {
                typed.append(character);
            }
        }
        return typed.toString();
    }
}
