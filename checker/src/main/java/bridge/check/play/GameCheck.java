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
abstract class GameCheck extends Definition<PlayedGames> {

    GameCheck(Check check, Text rule, List<Prerequisite<PlayedGames>> prerequisites) {
        super(check, rule, prerequisites);
    }

    abstract Optional<FailedGames> failureIn(PlayedGames games);

    @Override
    protected Finding judge(PlayedGames games) {
        return failureIn(games).map(failed -> failed.finding(check(), games)).orElseGet(this::pass);
    }

    /** Tries the cases in order, and none after the first fault. */
    static <T> Optional<FailedGames> firstFailure(List<T> cases, Function<T, Optional<FailedGames>> trial) {
        return cases.stream().map(trial).flatMap(Optional::stream).findFirst();
    }

    /** Like {@link #firstFailure}, but a case that cannot be judged does not hide a fault in a later one. */
    static <T> Optional<FailedGames> anyFailure(List<T> cases, Function<T, Optional<FailedGames>> trial) {
        if (cases.isEmpty()) {
            return Optional.empty();
        }
        List<T> rest = cases.subList(1, cases.size());
        try {
            return trial.apply(cases.get(0)).or(() -> anyFailure(rest, trial));
        } catch (NotJudged undecided) {
            return Optional.of(anyFailure(rest, trial).orElseThrow(() -> undecided));
        }
    }
}
