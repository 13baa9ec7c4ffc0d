package bridge.check.play;

import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** What a game must show: how to tell, how to display a difference, and how a JUnit test would say it. */
interface Expectation {

    boolean isMetBy(PlayedGame game);

    Diff diffOf(PlayedGame game);

    /** Returns the body of each test method, in order. They pass on a right solution. */
    List<String> testsOf(PlayedGame game);

    /** Returns the lines that are proved to make a traced game fail, if any are. */
    default Optional<Cause> causeOf(PlayedGame game, PlayedGames games) {
        return Optional.empty();
    }

    /** Tells whether a failed game printed something else than the assignment prescribes, and did not just end. */
    default boolean isInWrongForm(PlayedGame game) {
        return false;
    }

    default Text headlineOf(PlayedGame game) {
        return Headline.of(diffOf(game));
    }

    default List<Text> hintsFor(PlayedGame game) {
        return Hint.hintsFor(diffOf(game));
    }

    default Optional<FailedGames> failureIn(PlayedGame game) {
        if (isMetBy(game)) {
            return Optional.empty();
        }
        return Optional.of(new FailedGames(game, this));
    }
}
