package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Result;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides a check that takes several games. */
final class Trials {

    private Trials() {
    }

    /**
     * Tries each case until one fails; a trial returns nothing when it finds nothing wrong. If none fails but one
     * could not be judged, the check is skipped.
     */
    static <T> Finding judge(Check check, Stream<T> cases, Function<T, Optional<Finding>> trial) {
        Finding worst = Finding.pass(check);
        Iterator<T> rest = cases.iterator();
        while (rest.hasNext() && worst.result() != Result.FAIL) {
            worst = trial.apply(rest.next()).orElse(worst);
        }
        return worst;
    }
}
