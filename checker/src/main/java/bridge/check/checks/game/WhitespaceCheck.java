package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** The example games match in their blank lines and trailing spaces too. */
public final class WhitespaceCheck extends GameCheck {

    private static final Text RULE = new Text(
            "It is safest if the examples match to the byte, blank lines and trailing spaces included.",
            "빈 줄과 줄 끝의 공백까지 예시와 똑같이 맞추는 것이 가장 안전합니다.");

    public WhitespaceCheck() {
        super(CheckId.WHITESPACE, RULE, List.of(notJudgedUnless(CheckId.EXAMPLES)));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return ExamplesCheck.failureInBoth(evidence.games, SameAsReference.BYTES);
    }
}
