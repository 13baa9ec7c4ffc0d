package bridge.check.play;

import static bridge.check.run.Prerequisite.judgedAfter;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** A fall on the last cell is a fall like any other. */
final class LastStepCheck extends GameCheck {

    private static final Text RULE = new Text(
            "A fall on the last step is a failure, and can be retried like any other.",
            "마지막 칸에서 떨어져도 실패이고, 다른 칸과 똑같이 재시도할 수 있어야 합니다.");
    private static final Script QUIT = Script.on("UDD").length().keys("UDU Q");
    private static final Script RETRY = Script.on("UDU").length().keys("UDD R UDU");

    LastStepCheck() {
        super(Check.LAST_STEP, RULE, List.of(
                PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.ENDS_CORRECTLY, judgedAfter(Check.RETRY)));
    }

    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        Optional<FailedGames> failure = SameAsReference.RESULT.failureIn(games.play(QUIT));
        if (failure.isEmpty() && games.findings.passed(Check.RETRY)) {
            return SameAsReference.RESULT.failureIn(games.play(RETRY));
        }
        return failure;
    }
}
