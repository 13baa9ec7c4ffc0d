package bridge.check.play;

import bridge.check.result.Finding;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Judges the recovery from bad values. A game with bad lines is held against the solution's own game without them, so
 * no other mistake counts here.
 */
final class BadValues {

    private static final Script BAD_FIRST_MOVE = Script.on("UDD").length().badLines(List.of("d")).keys("UDD");
    private static final Script BAD_THEN_RETRY =
            Script.on("UDD").length().keys("UU").badLines(List.of("q")).keys("R UDD");
    private static final Text STALE = new Text(
            "After asking again, go on from that question with the new answer only.",
            "다시 입력받은 뒤에는 그 부분부터 새 입력만으로 진행해야 합니다.");

    private final Sitting sitting;

    BadValues(Sitting sitting) {
        this.sitting = sitting;
    }

    Finding judge(Question question) {
        return sitting.play(question.gameWith(List.of())).skipUnlessComplete()
                .orElseGet(() -> Trials.judge(question.check, gamesFor(question).stream(), this::tryOut));
    }

    private Optional<Finding> tryOut(Script script) {
        return faultIn(sitting.play(script)).map(Fault::finding);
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

    private Optional<Fault> faultIn(Game game) {
        return game.repliesToBadLines().stream()
                .flatMap(reply -> new Rejection(game, reply).fault().stream())
                .findFirst()
                .or(() -> faultAfterwards(game));
    }

    private Optional<Fault> faultAfterwards(Game game) {
        List<Line> clean = sitting.play(game.script.withoutBadLines()).transcript().facts();
        return Fault.unless(game, clean, game.transcriptBesidesErrors().facts()).map(fault -> fault.causedBy(STALE));
    }
}
