package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;
import static bridge.check.run.Prerequisite.passCountsOnlyIf;

import bridge.check.result.Check;
import bridge.check.run.Prerequisite;
import bridge.check.stage.Script;
import java.util.stream.Stream;

/** The simplest games, and the prerequisites that rest on them. A mere mistake in wording holds no other check up. */
final class PlainGames {

    static final Script WIN = Script.on("UDD").length().keys("UDD");
    static final Script QUIT = Script.on("UDD").length().keys("UU Q");
    static final Script WIN_AFTER_RETRY = Script.on("UDD").length().keys("UU R UDD");

    static final Prerequisite<Games> BUILDS = notJudgedUnless(Check.COMPILES);
    /** A game can be played on a bridge that the script decides. */
    static final Prerequisite<Games> PLAYS = notJudgedUnless(Check.EXAMPLES, PlainGames::canBeWon);
    /** Without it, a wrong result in a harder game says nothing new. */
    static final Prerequisite<Games> ENDS_RIGHTLY = notJudgedUnless(Check.EXAMPLES, PlainGames::endRightly);
    /** For a check that holds a solution against itself: that can show a fault, but not that the result is right. */
    static final Prerequisite<Games> RESULT_IS_RIGHT = passCountsOnlyIf(Check.EXAMPLES, PlainGames::endRightly);

    private PlainGames() {
    }

    static boolean canBeWon(Games games) {
        Game win = games.play(WIN);
        return win.isComplete() && win.outcome.drewNumbers();
    }

    private static boolean endRightly(Games games) {
        return Stream.of(WIN, QUIT).allMatch(script -> RightResult.EXPECTED.isMetBy(games.play(script)));
    }
}
