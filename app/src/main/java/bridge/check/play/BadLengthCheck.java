package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;

/** Recovery from a bad length. */
final class BadLengthCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "Anything but a number from 3 to 20 gets a line that starts with [ERROR], and the length is read again.",
            "3부터 20 사이의 숫자가 아니면 [ERROR]로 시작하는 줄을 출력하고 길이를 다시 입력받아야 합니다.");

    BadLengthCheck() {
        super(Check.BAD_LENGTH, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.RESULT_IS_RIGHT));
    }

    @Override
    List<String> badValues() {
        return List.of("a", "2", "21", "", "-1", "3.0", "9".repeat(20));
    }

    @Override
    Script gameWith(List<String> bad) {
        return Script.on("UDD").badLines(bad).length().keys("UDD");
    }

    @Override
    List<Script> moreGames(Games games) {
        return List.of();
    }
}
