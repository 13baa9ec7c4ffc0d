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

    static final Prerequisite<PlayedGames> BUILDS = notJudgedUnless(Check.COMPILES);
    /** A game can be played on a bridge that the script decides. */
    static final Prerequisite<PlayedGames> PLAYS = notJudgedUnless(Check.EXAMPLES, PlainGames::canBeWon);
    /** Without it, a wrong result in a harder game says nothing new. */
    static final Prerequisite<PlayedGames> ENDS_CORRECTLY = notJudgedUnless(Check.EXAMPLES, PlainGames::endCorrectly);
    /** For a check that holds a solution against itself: that can show a fault, but not that the result is right. */
    static final Prerequisite<PlayedGames> RESULT_IS_CORRECT =
            passCountsOnlyIf(Check.EXAMPLES, PlainGames::endCorrectly);

    private PlainGames() {
    }

    static boolean canBeWon(PlayedGames games) {
        PlayedGame win = games.play(WIN);
        return win.isComplete() && win.outcome.drewNumbers();
    }

    private static boolean endCorrectly(PlayedGames games) {
        return Stream.of(WIN, QUIT).allMatch(script -> SameAsReference.RESULT.isMetBy(games.play(script)));
    }
}
