package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.check.run.NotJudged;
import bridge.check.run.Prerequisite;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A check that fails on the first fault that it finds in a solution's games. */
abstract class GameCheck extends Definition<Games> {

    GameCheck(Check check, Text rule, List<Prerequisite<Games>> prerequisites) {
        super(check, rule, prerequisites);
    }

    abstract Optional<Fault> faultIn(Games games);

    @Override
    protected Finding judge(Games games) {
        return faultIn(games).map(fault -> fault.finding(check(), games)).orElseGet(this::pass);
    }

    /** Tries the cases in order, and none after the first fault. */
    static <T> Optional<Fault> firstFault(List<T> cases, Function<T, Optional<Fault>> trial) {
        return cases.stream().map(trial).flatMap(Optional::stream).findFirst();
    }

    /** Like {@link #firstFault}, but a case that cannot be judged does not hide a fault in a later one. */
    static <T> Optional<Fault> anyFault(List<T> cases, Function<T, Optional<Fault>> trial) {
        if (cases.isEmpty()) {
            return Optional.empty();
        }
        List<T> rest = cases.subList(1, cases.size());
        try {
            return trial.apply(cases.get(0)).or(() -> anyFault(rest, trial));
        } catch (NotJudged undecided) {
            return Optional.of(anyFault(rest, trial).orElseThrow(() -> undecided));
        }
    }
}
