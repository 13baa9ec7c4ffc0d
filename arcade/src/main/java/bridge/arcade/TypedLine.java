package bridge.arcade;

import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A line from the player, read forgivingly as the answer to one of the questions. */
final class TypedLine {

    static final TypedLine QUIT = new TypedLine("Q");
    static final Text BAD_LENGTH = new Text(
            "The length must be a number from " + BridgeSize.MIN + " to " + BridgeSize.MAX + ".",
            "다리 길이는 " + BridgeSize.MIN + "부터 " + BridgeSize.MAX + " 사이의 숫자여야 합니다.");

    private static final Text NO_MOVE = new Text(
            "Type at least one U or D before Enter.",
            "U나 D를 하나 이상 입력한 뒤 Enter를 눌러주세요.");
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
        } catch (IllegalArgumentException badLength) {
            throw new NotUnderstood(BAD_LENGTH);
        }
    }

    List<MovingCommand> asMoves() {
        if (keys.isEmpty()) {
            throw new NotUnderstood(NO_MOVE);
        }
        return movesFrom(0);
    }

    /** Reads an empty line, or R and any number of moves. */
    List<MovingCommand> asMovesAfterRetry() {
        if (keys.isEmpty()) {
            return List.of();
        }
        if (!strokes.get(0).retries()) {
            throw new NotUnderstood(BAD_RETRY.with(strokes.get(0)));
        }
        List<MovingCommand> moves = new ArrayList<>(strokes.get(0).moves());
        moves.addAll(movesFrom(1));
        return moves;
    }

    private List<MovingCommand> movesFrom(int first) {
        return strokes.stream().skip(first).flatMap(stroke -> stroke.asMoves().stream()).collect(Collectors.toList());
    }
}
