package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.passCountsOnlyIf;

import bridge.check.finding.CheckId;
import bridge.check.games.Question;
import bridge.text.Text;
import java.util.List;

/** Recovery from a bad answer after a fall. */
public final class BadRetryCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "After a fall, anything but R or Q gets a line that starts with [ERROR], and is read again.",
            "떨어진 뒤 R이나 Q가 아니면 [ERROR]로 시작하는 줄을 출력하고 다시 입력받아야 합니다.");

    public BadRetryCheck() {
        super(RULE, List.of(BUILDS, PLAYS,
                errorStartsItsLine(Question.RETRY), RESULT_IS_CORRECT,
                passCountsOnlyIf(CheckId.RETRY)), Question.RETRY);
    }
}
