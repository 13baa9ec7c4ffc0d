package bridge.view;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A slip of the hand that turns a valid value into a bad one, and its repair once spaces are gone. */
enum NearMiss {
    SPACE(Message.HINT_SPACE, UnaryOperator.identity()),
    LOWER_CASE(Message.HINT_LOWER_CASE, typed -> typed.toUpperCase(Locale.ROOT)),
    HANGUL(Message.HINT_HANGUL, NearMiss::keyOfHangul);

    private static final Pattern SPACES = Pattern.compile("\\p{javaWhitespace}|\\p{javaSpaceChar}");

    private final Message hint;
    private final UnaryOperator<String> repair;

    NearMiss(Message hint, UnaryOperator<String> repair) {
        this.hint = hint;
        this.repair = repair;
    }

    static Optional<Message> hintFor(Prompt prompt, String line) {
        String typed = SPACES.matcher(line).replaceAll("");
        for (NearMiss slip : values()) {
            if (prompt.accepts(slip.repair.apply(typed))) {
                return Optional.of(slip.hint);
            }
        }
        return Optional.empty();
    }

    // What the keys U, D, R and Q type on a Korean keyboard; the last two are with Shift.
    private static String keyOfHangul(String typed) {
        return Map.of("ㅕ", "U", "ㅇ", "D", "ㄱ", "R", "ㅂ", "Q", "ㄲ", "R", "ㅃ", "Q").getOrDefault(typed, typed);
    }
}
