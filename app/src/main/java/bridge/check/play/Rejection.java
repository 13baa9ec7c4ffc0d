package bridge.check.play;

import bridge.check.stage.Ending;
import bridge.check.stage.Reply;
import bridge.text.Text;
import java.util.Optional;

/**
 * A solution's reply to one bad line, which must hold an [ERROR] and be followed by another read. The assignment does
 * not say that the question is printed again.
 */
final class Rejection {

    private static final Text NO_ERROR = new Text("Prints no [ERROR] for {0}", "{0} 입력에 [ERROR]를 출력하지 않습니다");
    private static final Text ENDS = new Text("Ends instead of asking again", "다시 입력받지 않고 종료됩니다");
    private static final Text CATCH = new Text(
            "Catch the exception, print [ERROR] and ask again, in a loop.",
            "반복문 안에서 예외를 잡아 [ERROR]를 출력하고 다시 입력받아야 합니다.");

    private final Game game;
    private final Reply reply;

    Rejection(Game game, Reply reply) {
        this.game = game;
        this.reply = reply;
    }

    Optional<Fault> fault() {
        boolean wasLast = reply.typed() == game.outcome.typed();
        if (!wasLast && Fact.ERROR.isIn(reply.shown())) {
            return Optional.empty();
        }
        return faultOf(wasLast);
    }

    private Optional<Fault> faultOf(boolean wasLast) {
        if (wasLast && !game.outcome.ending().isOrderly()) {
            return Optional.of(crash());
        }
        if (!Fact.ERROR.isIn(reply.shown())) {
            return Optional.of(noError());
        }
        return Optional.of(new Fault(game).named(ENDS).causedBy(CATCH));
    }

    private Fault crash() {
        Fault fault = new Fault(game);
        if (game.outcome.ending() == Ending.CRASHED) {
            return fault.causedBy(CATCH);
        }
        return fault;
    }

    private Fault noError() {
        String printed = reply.shown().lines().filter(text -> !text.isBlank()).findFirst().orElse("");
        Text symptom = NO_ERROR.with(TypedLines.quoted(game.script.line(reply.typed() - 1)));
        return new Fault(game, Optional.of(Difference.insteadOfError(printed, reply.typed()))).named(symptom);
    }
}
