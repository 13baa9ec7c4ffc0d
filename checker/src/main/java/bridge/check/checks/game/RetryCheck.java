package bridge.check.checks.game;

import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.PlainGames;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** Games with several retries end correctly. Only the result is judged, so that wording is left to the examples. */
public final class RetryCheck extends GameCheck {

    private static final Text RULE = new Text(
            "R starts again from the first step of the same bridge, and the count includes every attempt.",
            "R을 입력하면 같은 다리의 첫 칸부터 다시 시작하고, 시도 횟수에는 모든 시도가 들어갑니다.");

    public RetryCheck() {
        super(CheckId.RETRY, RULE, List.of(BUILDS, PLAYS, ENDS_CORRECTLY));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return firstFailure(PlainGames.WITH_RETRIES,
                script -> wrongPlay(SameAsReference.RESULT, evidence.games.play(script)));
    }
}
