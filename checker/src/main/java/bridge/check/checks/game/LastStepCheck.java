package bridge.check.checks.game;

import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.recording.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** A fall on the last cell is a fall like any other. */
public final class LastStepCheck extends GameCheck {

    private static final Text RULE = new Text(
            "A fall on the last step is a failure, and can be retried like any other.",
            "마지막 칸에서 떨어져도 실패이고, 다른 칸과 똑같이 재시도할 수 있어야 합니다.");
    private static final Script QUIT = Script.on("UDD").length().keys("UDU Q");
    private static final Script RETRY = Script.on("UDU").length().keys("UDD R UDU");

    public LastStepCheck() {
        super(CheckId.LAST_STEP, RULE, List.of(
                BUILDS, PLAYS, ENDS_CORRECTLY));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        Optional<FailedGames> failure = wrongPlay(SameAsReference.RESULT, evidence.games.play(QUIT));
        if (failure.isEmpty() && evidence.findings.passed(CheckId.RETRY)) {
            return wrongPlay(SameAsReference.RESULT, evidence.games.play(RETRY));
        }
        return failure;
    }
}
