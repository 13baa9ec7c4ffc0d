package bridge.check.play;

import static bridge.check.run.Prerequisite.passCountsOnlyIf;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;

/** Recovery from a bad answer after a fall. */
final class BadRetryCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "After a fall, anything but R or Q gets a line that starts with [ERROR], and is read again.",
            "떨어진 뒤 R이나 Q가 아니면 [ERROR]로 시작하는 줄을 출력하고 다시 입력받아야 합니다.");

    BadRetryCheck() {
        super(Check.BAD_RETRY, RULE, List.of(
                PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.RESULT_IS_RIGHT, passCountsOnlyIf(Check.RETRY)));
    }

    @Override
    List<String> badValues() {
        return List.of("X", "r", "RQ", "", "U");
    }

    @Override
    Script gameWith(List<String> bad) {
        return Script.on("UDD").length().keys("UU").badLines(bad).keys("Q");
    }

    @Override
    List<Script> moreGames(Games games) {
        if (!games.play(PlainGames.WIN_AFTER_RETRY).isComplete()) {
            return List.of();
        }
        return List.of(Script.on("UDD").length().keys("UU").badLines(List.of("q")).keys("R UDD"));
    }
}
