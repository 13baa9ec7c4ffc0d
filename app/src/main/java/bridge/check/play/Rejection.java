package bridge.check.play;

import bridge.check.stage.Ending;
import bridge.check.stage.Reply;
import bridge.text.Text;
import java.util.Optional;
import java.util.regex.Pattern;

/** A solution's reply to one bad line, which must hold an [ERROR] and ask again. */
final class Rejection {

    private static final Pattern REQUEST = Pattern.compile("(입력|선택)\\s*(해|하|바)");
    private static final Text NO_ERROR = new Text("Prints no [ERROR] for {0}", "{0} 입력에 [ERROR]를 출력하지 않습니다");
    private static final Text ENDS = new Text("Ends instead of asking again", "다시 입력받지 않고 종료됩니다");
    private static final Text SILENT = new Text("Does not ask again after [ERROR]", "[ERROR] 뒤에 다시 묻지 않습니다");
    private static final Text CATCH = new Text(
            "Catch the exception, print [ERROR] and ask again, in a loop.",
            "반복문 안에서 예외를 잡아 [ERROR]를 출력하고 다시 입력받아야 합니다.");
    private static final Text REPEAT = new Text(
            "Print the question inside the loop that reads the answer.",
            "입력을 다시 받는 반복문 안에서 질문도 함께 출력해주세요.");

    private final Game game;
    private final Reply reply;

    Rejection(Game game, Reply reply) {
        this.game = game;
        this.reply = reply;
    }

    Optional<Fault> faultInError() {
        boolean wasLast = reply.typed() == game.outcome.typed();
        if (wasLast && !game.outcome.ending().isOrderly()) {
            return Optional.of(crash());
        }
        if (!Fact.ERROR.isIn(reply.shown())) {
            return Optional.of(noError());
        }
        return Optional.of(new Fault(game, Optional.empty()).named(ENDS).causedBy(CATCH)).filter(ended -> wasLast);
    }

    /** The same question will do, or another request on its own line. One who never asked has failed the examples. */
    Optional<Fault> faultInAsking() {
        return requestIn(game.outcome.replies().get(reply.typed() - 1))
                .filter(question -> !reply.shown().contains(question.strip()) && requestIn(reply).isEmpty())
                .map(question -> instead(question, "").named(SILENT).causedBy(REPEAT));
    }

    private Fault crash() {
        Fault fault = new Fault(game, Optional.empty());
        if (game.outcome.ending() == Ending.CRASHED) {
            return fault.causedBy(CATCH);
        }
        return fault;
    }

    private Fault noError() {
        String printed = reply.shown().lines().filter(text -> !text.isBlank()).findFirst().orElse("");
        Text symptom = NO_ERROR.with(TypedLines.quoted(game.script.line(reply.typed() - 1)));
        return instead("[ERROR] ...", printed).named(symptom);
    }

    private Fault instead(String expected, String actual) {
        return new Fault(game, Optional.of(Difference.of(expected, new Line(actual, actual, reply.typed()))));
    }

    private static Optional<String> requestIn(Reply reply) {
        return reply.shown().lines()
                .filter(text -> REQUEST.matcher(text).find() && !Fact.ERROR.isIn(text))
                .reduce((earlier, later) -> later);
    }
}
