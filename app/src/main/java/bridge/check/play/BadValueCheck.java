package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.run.Prerequisite;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Recovery from bad answers to one question. A game with bad lines is held against the solution's own game without
 * them, so no other mistake counts here.
 */
abstract class BadValueCheck extends GameCheck {

    private static final Text STALE = new Text(
            "After asking again, go on from that question with the new answer only.",
            "다시 입력받은 뒤에는 그 부분부터 새 입력만으로 진행해야 합니다.");

    BadValueCheck(Check check, Text rule, List<Prerequisite<Games>> prerequisites) {
        super(check, rule, prerequisites);
    }

    abstract List<String> badValues();

    abstract Script gameWith(List<String> bad);

    /** Returns the games that put a bad value at another moment. */
    abstract List<Script> moreGames(Games games);

    // Each value alone first, so that a report names the one value.
    @Override
    Optional<Fault> faultIn(Games games) {
        games.basis(gameWith(List.of()));
        List<Script> scripts = new ArrayList<>();
        badValues().forEach(value -> scripts.add(gameWith(List.of(value))));
        scripts.add(gameWith(badValues()));
        scripts.addAll(moreGames(games));
        return firstFault(scripts, script -> faultIn(games.play(script), games));
    }

    private static Optional<Fault> faultIn(Game game, Games games) {
        return firstFault(game.repliesToBadLines(), reply -> new Rejection(game, reply).fault())
                .or(() -> faultAfterwards(game, games.play(game.script.withoutBadLines())));
    }

    private static Optional<Fault> faultAfterwards(Game game, Game clean) {
        return Fault.unless(game, clean.transcript().facts(), game.transcriptBesidesErrors().facts())
                .map(fault -> fault.causedBy(STALE));
    }
}
