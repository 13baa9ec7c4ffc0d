package bridge.arcade;

import bridge.model.BadValueException;
import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import bridge.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A line from the player, read forgivingly as the answer to one of the questions. */
final class TypedLine {

    static final TypedLine QUIT = new TypedLine("Q");

    private static final Pattern MOVES = Pattern.compile("[UD]+");
    private static final Text BAD_LENGTH = new Text(
            "The length must be a number from 3 to 20.",
            "다리 길이는 3부터 20 사이의 숫자여야 합니다.");
    private static final Text NO_MOVE = new Text(
            "Type at least one U or D before Enter.",
            "U나 D를 하나 이상 입력한 뒤 Enter를 눌러주세요.");
    private static final Text BAD_MOVE = new Text(
            "'{0}' is not a move, so you stay where you are.",
            "이동할 수 없는 입력이 있어 움직이지 않았습니다: '{0}'");
    private static final Text BAD_RETRY = new Text(
            "'{0}' does nothing after a fall. Press Enter to start again first.",
            "지금은 쓸 수 없는 입력입니다: '{0}'. 먼저 Enter로 다시 시작해주세요.");

    private final List<Keystroke> strokes;
    private final String keys;

    TypedLine(String line) {
        this.strokes = Keystroke.split(line);
        this.keys = strokes.stream().map(Keystroke::keys).collect(Collectors.joining());
    }

    boolean isQuit() {
        return keys.equals("Q");
    }

    int asLength() {
        try {
            return BridgeSize.from(keys).steps();
        } catch (BadValueException badLength) {
            throw new NotUnderstood(BAD_LENGTH);
        }
    }

    List<MovingCommand> asMoves() {
        if (keys.isEmpty()) {
            throw new NotUnderstood(NO_MOVE);
        }
        for (Keystroke stroke : strokes) {
            requireMoves(stroke);
        }
        return Stream.of(keys.split("")).map(MovingCommand::from).collect(Collectors.toList());
    }

    void requireRetry() {
        if (!keys.isEmpty() && !keys.equals("R")) {
            throw new NotUnderstood(BAD_RETRY.with(firstBesidesRetry()));
        }
    }

    private Keystroke firstBesidesRetry() {
        if (strokes.get(0).keys().equals("R")) {
            return strokes.get(1);
        }
        return strokes.get(0);
    }

    private static void requireMoves(Keystroke stroke) {
        if (!MOVES.matcher(stroke.keys()).matches()) {
            throw new NotUnderstood(BAD_MOVE.with(stroke));
        }
    }
}
