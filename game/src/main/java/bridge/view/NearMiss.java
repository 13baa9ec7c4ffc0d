package bridge.view;

import bridge.model.BadValueException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A slip of the hand that turns a valid value into a bad one, with the repair that undoes it. */
enum NearMiss {
    SPACE(Message.HINT_SPACE, NearMiss::withoutSpaces),
    LOWER_CASE(Message.HINT_LOWER_CASE, typed -> withoutSpaces(typed).toUpperCase(Locale.ROOT)),
    HANGUL(Message.HINT_HANGUL, typed -> keyOfHangul(withoutSpaces(typed)));

    private static final Pattern SPACES = Pattern.compile("[\\p{javaWhitespace}\\p{javaSpaceChar}]");
    // What the keys U, D, R and Q type on a Korean keyboard; the last two are with Shift.
    private static final Map<String, String> KEY_OF_HANGUL =
            Map.of("ㅕ", "U", "ㅇ", "D", "ㄱ", "R", "ㅂ", "Q", "ㄲ", "R", "ㅃ", "Q");

    private final Message hint;
    private final UnaryOperator<String> repair;

    NearMiss(Message hint, UnaryOperator<String> repair) {
        this.hint = hint;
        this.repair = repair;
    }

    static Optional<Message> hintFor(BadValueException bad) {
        return Stream.of(values())
                .filter(slip -> bad.wouldAccept(slip.repair.apply(bad.value())))
                .map(slip -> slip.hint)
                .findFirst();
    }

    private static String withoutSpaces(String typed) {
        return SPACES.matcher(typed).replaceAll("");
    }

    private static String keyOfHangul(String typed) {
        return KEY_OF_HANGUL.getOrDefault(typed, typed);
    }
}
