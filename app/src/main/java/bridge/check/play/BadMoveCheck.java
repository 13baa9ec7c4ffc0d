package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;

/** Recovery from a bad move. */
final class BadMoveCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "Any move but U or D gets a line that starts with [ERROR], and that move is read again.",
            "U나 D가 아니면 [ERROR]로 시작하는 줄을 출력하고 그 칸부터 다시 입력받아야 합니다.");

    BadMoveCheck() {
        super(Check.BAD_MOVE, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.RESULT_IS_RIGHT));
    }

    @Override
    List<String> badValues() {
        return List.of("X", "u", "UD", "", "R");
    }

    @Override
    Script gameWith(List<String> bad) {
        return Script.on("UDD").length().keys("U").badLines(bad).keys("DD");
    }

    @Override
    List<Script> moreGames(Games games) {
        return List.of(Script.on("UDD").length().badLines(List.of("d")).keys("UDD"));
    }
}
