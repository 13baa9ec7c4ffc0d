package bridge.check.expectation;

import bridge.check.transcript.Diff;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.List;

/** What a game must show: how to tell, how to display a difference, and how a JUnit test would say it. */
public interface Expectation {

    boolean isMetBy(PlayedGame game);

    Diff diffOf(PlayedGame game);

    /** Returns the body of each test method, in order. They pass on a right solution. */
    List<String> testsOf(PlayedGame game);

    /** Tells whether a failed game printed something else than the assignment prescribes, and did not just end. */
    default boolean isInWrongForm(PlayedGame game) {
        return false;
    }

    default Text headlineOf(PlayedGame game) {
        return Headline.of(diffOf(game));
    }

    default List<Text> hintsFor(PlayedGame game) {
        return GameHints.hintsFor(diffOf(game));
    }
}
