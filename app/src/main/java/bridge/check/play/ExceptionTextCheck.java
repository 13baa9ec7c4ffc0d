package bridge.check.play;

import static bridge.check.run.Prerequisite.passCountsOnlyIf;

import bridge.check.result.Check;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** Java's own words about an exception do not reach the player. */
final class ExceptionTextCheck extends GameCheck {

    private static final Text RULE = new Text(
            "An error should speak to the player, with no exception name, stack trace or message from the JDK.",
            "에러 문구는 플레이어가 읽을 말이어야 합니다. 예외 이름, 스택 트레이스, JDK의 메시지는 보여주지 마세요.");

    ExceptionTextCheck() {
        super(Check.EXCEPTION_TEXT, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS,
                passCountsOnlyIf(Check.BAD_LENGTH), passCountsOnlyIf(Check.BAD_MOVE),
                passCountsOnlyIf(Check.BAD_RETRY)));
    }

    @Override
    Optional<Fault> faultIn(Games games) {
        return firstFault(List.of(new BadLengthCheck(), new BadMoveCheck(), new BadRetryCheck()),
                question -> faultAt(question, games));
    }

    private static Optional<Fault> faultAt(BadValueCheck question, Games games) {
        return games.firstFault(question.scriptsAt(question.usual), new NoJavaText());
    }
}
