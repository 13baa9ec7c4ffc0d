package bridge.check.play;

import static bridge.check.run.Prerequisite.passCountsOnlyIf;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;

/** Recovery from a bad answer after a fall: before Q and R, at the first step and the last, and a second time. */
final class BadRetryCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "After a fall, anything but R or Q gets a line that starts with [ERROR], and is read again.",
            "떨어진 뒤 R이나 Q가 아니면 [ERROR]로 시작하는 줄을 출력하고 다시 입력받아야 합니다.");
    private static final List<String> VALUES = List.of("X", "r", "q", "RQ", "", "U", "|", ",", "RR", "QQ", "1");
    private static final Script START = Script.on("UDD").length();
    private static final List<Moment> MOMENTS = List.of(
            bad -> START.keys("UU").badLines(bad).keys("Q"),
            bad -> START.keys("UU").badLines(bad).keys("R UDD"),
            bad -> START.keys("D").badLines(bad).keys("Q"),
            bad -> START.keys("UDU").badLines(bad).keys("Q"),
            bad -> START.keys("UU R UU").badLines(bad).keys("R UDD"));

    BadRetryCheck() {
        super(Check.BAD_RETRY, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS,
                errorStartsItsLine(MOMENTS.get(0).apply(List.of("X"))), PlainGames.RESULT_IS_RIGHT,
                passCountsOnlyIf(Check.RETRY)), VALUES, MOMENTS);
    }
}
