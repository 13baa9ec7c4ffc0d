package bridge.check.play;

import java.util.List;
import java.util.Optional;

/** What a game must show: how to tell, how to display a difference, and how a JUnit test would say it. */
interface Expectation {

    boolean isMetBy(Game game);

    Diff diffOf(Game game);

    /** Returns the body of each test method, in order. They pass on a right solution. */
    List<String> testsOf(Game game);

    default Diagnosis diagnose(Game game) {
        return new Diagnosis(diffOf(game));
    }

    default Optional<Fault> faultIn(Game game) {
        if (isMetBy(game)) {
            return Optional.empty();
        }
        return Optional.of(new Fault(game, this));
    }
}
