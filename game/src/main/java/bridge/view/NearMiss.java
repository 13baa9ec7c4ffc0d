package bridge.view;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A slip of the hand that turns a valid value into a bad one. */
enum NearMiss {
    SPACE(Message.HINT_SPACE) {
        @Override
        String undo(String typed) {
            return typed;
        }
    },
    LOWER_CASE(Message.HINT_LOWER_CASE) {
        @Override
        String undo(String typed) {
            return typed.toUpperCase(Locale.ROOT);
        }
    },
    HANGUL(Message.HINT_HANGUL) {
        @Override
        String undo(String typed) {
            return KEY_OF_HANGUL.getOrDefault(typed, typed);
        }
    };

    // What the keys U, D, R and Q type on a Korean keyboard; the last two are with Shift.
    private static final Map<String, String> KEY_OF_HANGUL =
            Map.of("ㅕ", "U", "ㅇ", "D", "ㄱ", "R", "ㅂ", "Q", "ㄲ", "R", "ㅃ", "Q");

    private final Message hint;

    NearMiss(Message hint) {
        this.hint = hint;
    }

    static Optional<Message> hintFor(Prompt prompt, String line) {
        String typed = withoutSpaces(line);
        for (NearMiss slip : values()) {
            if (prompt.accepts(slip.undo(typed))) {
                return Optional.of(slip.hint);
            }
        }
        return Optional.empty();
    }

    /** Returns what was meant, for a line whose spaces are gone. */
    abstract String undo(String typed);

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
