package bridge.view;

import bridge.model.BadValueException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds the slip of the hand that turned an accepted value into a bad one. */
final class NearMiss {

    // What the keys U, D, R and Q type on a Korean keyboard; the last two are with Shift.
    private static final Map<String, String> KEY_OF_HANGUL =
            Map.of("ㅕ", "U", "ㅇ", "D", "ㄱ", "R", "ㅂ", "Q", "ㄲ", "R", "ㅃ", "Q");

    private NearMiss() {
    }

    static Optional<Message> hintFor(BadValueException bad) {
        String typed = withoutSpaces(bad.value());
        if (bad.wouldAccept(typed)) {
            return Optional.of(Message.HINT_SPACE);
        }
        return hintForKey(typed, bad);
    }

    private static Optional<Message> hintForKey(String typed, BadValueException bad) {
        if (bad.wouldAccept(typed.toUpperCase(Locale.ROOT))) {
            return Optional.of(Message.HINT_LOWER_CASE);
        }
        if (bad.wouldAccept(KEY_OF_HANGUL.getOrDefault(typed, typed))) {
            return Optional.of(Message.HINT_HANGUL);
        }
        return Optional.empty();
    }

    private static String withoutSpaces(String typed) {
        StringBuilder kept = new StringBuilder();
        for (char character : typed.toCharArray()) {
            if (!Character.isWhitespace(character) && !Character.isSpaceChar(character)) {
                kept.append(character);
            }
        }
        return kept.toString();
    }
}
