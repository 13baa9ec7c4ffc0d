package bridge.arcade;

import bridge.model.MovingCommand;
import bridge.text.Text;
import bridge.text.Visible;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One character or escape sequence from the player, and the keys that were pressed to get it. */
final class Keystroke {

    static final char CTRL_D = 4;
    static final String OPENS_A_STRING = "]P_^";
    static final String STARTS_A_REPLY = "0123456789>!+$GLl";
    /** What a terminal answers to another program's question, such as its colours. No player typed it. */
    static final Pattern TERMINAL_REPLY = Pattern.compile("\\e\\[([?>=][0-9;$]*[@-~]|[0-9;]+[Rnt])"
            + "|\\e[\\]P_^][0-9>!+$GLl][^\\a\\e]*(\\a|\\e\\\\)");

    private static final char CTRL_Z = 26;
    private static final Text BAD_MOVE = new Text(
            "'{0}' is not a move, so you stay where you are.",
            "이동 키가 아니어서 움직이지 않았습니다: '{0}'");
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

    Keystroke(String typed) {
        this.typed = ARROWS.getOrDefault(typed, typed);
    }

    /** Splits a line, and drops its spaces and any reply of the terminal. */
    static List<Keystroke> split(String line) {
        return ONE.matcher(SPACE.matcher(TERMINAL_REPLY.matcher(line).replaceAll("")).replaceAll("")).results()
                .map(match -> new Keystroke(match.group()))
                .collect(Collectors.toList());
    }

    /** Returns the keys: "DUD" for 영. Decomposing also turns full-width forms into plain ones. */
    String keys() {
        return Normalizer.normalize(typed, Normalizer.Form.NFKD).chars()
                .mapToObj(symbol -> keyOf(String.valueOf((char) symbol)))
                .collect(Collectors.joining());
    }

    List<MovingCommand> asMoves() {
        if (!keys().matches("[UD]+")) {
            throw new NotUnderstood(BAD_MOVE.with(this));
        }
        return moves();
    }

    /** A Hangul keyboard joins R and the moves after it into one syllable. */
    boolean retries() {
        return keys().matches("R[UD]*");
    }

    /** Returns the moves among its keys. */
    List<MovingCommand> moves() {
        return keys().replaceAll("[^UD]", "").chars().mapToObj(Character::toString).map(MovingCommand::from)
                .collect(Collectors.toList());
    }

    String asDigit() {
        if (!keys().matches("[0-9]")) {
            throw new NotUnderstood(TypedLine.BAD_LENGTH);
        }
        return keys();
    }

    boolean quits() {
        return keys().equals("Q") || typed.charAt(0) == CTRL_D;
    }

    boolean suspends() {
        return typed.charAt(0) == CTRL_Z;
    }

    boolean isEnter() {
        return typed.equals("\n") || typed.equals("\r");
    }

    /** Tells whether it is Enter or a space of any kind. */
    boolean isBlank() {
        return isEnter() || keys().equals(" ");
    }

    boolean erases() {
        return typed.equals("\b") || typed.equals("\177");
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
