package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;

/** Recovery from a bad move: in the middle, at the first step and the last, and after a retry. */
final class BadMoveCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "Any move but U or D gets a line that starts with [ERROR], and that move is read again.",
            "U나 D가 아니면 [ERROR]로 시작하는 줄을 출력하고 그 칸부터 다시 입력받아야 합니다.");
    private static final List<String> VALUES = List.of("X", "u", "d", "UD", "", "R", "|", ",", "UU", "DD", "1");
    private static final Script START = Script.on("UDD").length();
    private static final List<Moment> MOMENTS = List.of(
            bad -> START.keys("U").badLines(bad).keys("DD"),
            bad -> START.badLines(bad).keys("UDD"),
            bad -> START.keys("UD").badLines(bad).keys("D"),
            bad -> START.keys("UU R").badLines(bad).keys("UDD"));

    BadMoveCheck() {
        super(Check.BAD_MOVE, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS,
                errorStartsItsLine(MOMENTS.get(0).apply(List.of("X"))), PlainGames.RESULT_IS_RIGHT), VALUES, MOMENTS);
    }
}
