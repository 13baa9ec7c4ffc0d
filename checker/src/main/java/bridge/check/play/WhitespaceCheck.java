package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** The example games match in their blank lines and trailing spaces too. */
final class WhitespaceCheck extends GameCheck {

    private static final Text RULE = new Text(
            "It is safest if the examples match to the byte, blank lines and trailing spaces included.",
            "빈 줄과 줄 끝의 공백까지 예시와 똑같이 맞추는 것이 가장 안전합니다.");

    WhitespaceCheck() {
        super(Check.WHITESPACE, RULE, List.of(notJudgedUnless(Check.EXAMPLES)));
    }

    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        return ExamplesCheck.failureInBoth(games, SameAsReference.BYTES);
    }
}
