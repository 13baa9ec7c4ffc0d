package bridge.arcade;

import bridge.text.Visible;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One character or escape sequence of a typed line, and the keys that were pressed to get it. */
final class Keystroke {

    private static final Pattern ONE = Pattern.compile("\\e\\[[0-9;]{0,8}[@-~]|\\eO[A-Z]|.", Pattern.DOTALL);
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]");
    private static final Map<String, String> ARROWS = Map.of(
            "\033[A", "↑", "\033OA", "↑", "\033[B", "↓", "\033OB", "↓",
            "\033[C", "→", "\033OC", "→", "\033[D", "←", "\033OD", "←");

    // Decomposed Hangul: the vowel of U, then the consonants of D, R and Q as they begin and end a syllable.
    private static final Map<String, String> SYMBOLS_OF_KEY = Map.of(
            "U", "u↑\u1167",
            "D", "d↓\u110B\u11BC",
            "R", "r\u1100\u1101\u11A8\u11A9",
            "Q", "q\u1107\u1108\u11B8");

    private final String typed;

    private Keystroke(String typed) {
        this.typed = ARROWS.getOrDefault(typed, typed);
    }

    /** Splits a line, and drops its spaces. */
    static List<Keystroke> split(String line) {
        return ONE.matcher(SPACE.matcher(line).replaceAll("")).results()
                .map(match -> new Keystroke(match.group()))
                .collect(Collectors.toList());
    }

    /** Returns the keys: "DUD" for 영. Decomposing also turns full-width forms into plain ones. */
    String keys() {
        return Normalizer.normalize(typed, Normalizer.Form.NFKD).chars()
                .mapToObj(symbol -> keyOf(String.valueOf((char) symbol)))
                .collect(Collectors.joining());
    }

    private static String keyOf(String symbol) {
        return SYMBOLS_OF_KEY.keySet().stream()
                .filter(key -> SYMBOLS_OF_KEY.get(key).contains(symbol))
                .findFirst()
                .orElse(symbol);
    }

    @Override
    public String toString() {
        return Visible.of(typed);
    }
}
