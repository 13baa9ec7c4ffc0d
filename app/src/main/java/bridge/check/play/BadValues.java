package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.stage.Ending;
import bridge.check.stage.Reply;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Judges the recovery from bad values. A game with bad lines is held against the solution's own game without them, so
 * no other mistake counts here.
 */
final class BadValues {

    private static final Script BAD_FIRST_MOVE = Script.on("UDD").length().badLines(List.of("d")).keys("UDD");
    private static final Script BAD_THEN_RETRY =
            Script.on("UDD").length().keys("UU").badLines(List.of("q")).keys("R UDD");
    private static final Set<Fact> ALL_FACTS = EnumSet.allOf(Fact.class);
    private static final Text NO_ERROR = new Text("Prints no [ERROR] for {0}", "{0} 입력에 [ERROR]를 출력하지 않습니다");
    private static final Text ENDS = new Text("Ends instead of asking again", "다시 입력받지 않고 종료됩니다");
    private static final Text UNCAUGHT = new Text(
            "Catch the exception, print [ERROR] and ask again, in a loop.",
            "반복문 안에서 예외를 잡아 [ERROR]를 출력하고 다시 입력받아야 합니다.");
    private static final Text STALE = new Text(
            "After asking again, go on from that question with the new answer only.",
            "다시 입력받은 뒤에는 그 부분부터 새 입력만으로 진행해야 합니다.");

    private final Sitting sitting;

    BadValues(Sitting sitting) {
        this.sitting = sitting;
    }

    Finding judge(Question question) {
        if (!sitting.play(question.gameWith(List.of())).isComplete()) {
            return Finding.skipUntil(Check.EXAMPLES);
        }
        return Trials.judge(question.check, gamesFor(question).stream(),
                script -> faultIn(sitting.play(script)).map(Fault::finding));
    }

    private Optional<Fault> faultIn(Game game) {
        return game.repliesToBadLines().stream()
                .flatMap(reply -> faultInReply(game, reply).stream())
                .findFirst()
                .or(() -> faultAfterwards(game));
    }

    private List<Script> gamesFor(Question question) {
        List<Script> games = question.games();
        if (question == Question.MOVE) {
            games.add(BAD_FIRST_MOVE);
        }
        if (question == Question.RETRY && sitting.play(Examples.WIN_AFTER_RETRY).isComplete()) {
            games.add(BAD_THEN_RETRY);
        }
        return games;
    }

    private static Optional<Fault> faultInReply(Game game, Reply reply) {
        boolean wasLast = reply.typed() == game.outcome.typed();
        if (wasLast && !game.outcome.ending().isOrderly()) {
            return Optional.of(crash(game));
        }
        if (!Fact.ERROR.isIn(reply.shown())) {
            return Optional.of(noError(game, reply));
        }
        return Optional.of(game).filter(ended -> wasLast).map(BadValues::ended);
    }

    private static Fault crash(Game game) {
        Fault fault = new Fault(game, Optional.empty());
        if (game.outcome.ending() == Ending.CRASHED) {
            return fault.causedBy(UNCAUGHT);
        }
        return fault;
    }

    private static Fault ended(Game game) {
        return new Fault(game, Optional.empty()).named(ENDS).causedBy(UNCAUGHT);
    }

    private static Fault noError(Game game, Reply reply) {
        Line expected = new Line("[ERROR] ...", "", reply.typed());
        String printed = reply.shown().lines().filter(text -> !text.isBlank()).findFirst().orElse("");
        Difference difference =
                new Difference(Optional.of(expected), Optional.of(new Line(printed, "", reply.typed())));
        return new Fault(game, Optional.of(difference))
                .named(NO_ERROR.with(TypedLines.quoted(game.script.line(reply.typed() - 1))));
    }

    private Optional<Fault> faultAfterwards(Game game) {
        List<Line> clean = sitting.play(game.script.withoutBadLines()).transcript().facts(ALL_FACTS);
        return Fault.unless(game, clean, game.transcriptBesidesErrors().facts(ALL_FACTS))
                .map(fault -> fault.causedBy(STALE));
    }
}
