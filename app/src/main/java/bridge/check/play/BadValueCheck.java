package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.run.Prerequisite;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recovery from bad answers to one question, at several moments of a game. */
abstract class BadValueCheck extends GameCheck {

    /** A moment at which the question is asked: it makes the game that has some bad lines there. */
    interface Moment extends Function<List<String>, Script> {
    }

    // A solution may decide for itself to give up on a player after very many mistakes.
    private static final int MOST_IN_A_ROW = 7;

    final Moment usual;

    private final List<String> values;
    private final List<Moment> others;

    BadValueCheck(Check check, Text rule, List<Prerequisite<Games>> prerequisites, List<String> values,
            List<Moment> moments) {
        super(check, rule, prerequisites);
        this.values = values;
        this.usual = moments.get(0);
        this.others = moments.subList(1, moments.size());
    }

    // Where even the clean game goes wrong, we cannot tell which question is being asked.
    @Override
    Optional<Fault> faultIn(Games games) {
        games.basis(usual.apply(List.of()));
        List<Script> scripts = new ArrayList<>(scriptsAt(usual));
        others.stream()
                .filter(moment -> RightResult.EXPECTED.isMetBy(games.play(moment.apply(List.of()))))
                .forEach(moment -> scripts.addAll(scriptsAt(moment)));
        return games.firstFault(scripts, new Recovery(games));
    }

    // Each value alone comes first, so that a report names the one value.
    List<Script> scriptsAt(Moment moment) {
        List<Script> scripts = new ArrayList<>(alone(values, moment));
        scripts.addAll(inRows(values, moment));
        return scripts;
    }

    static List<Script> alone(List<String> bad, Moment moment) {
        return bad.stream().map(List::of).map(moment).collect(Collectors.toList());
    }

    static List<Script> inRows(List<String> bad, Moment moment) {
        return IntStream.iterate(0, from -> from < bad.size(), from -> from + MOST_IN_A_ROW)
                .mapToObj(from -> moment.apply(bad.subList(from, Math.min(from + MOST_IN_A_ROW, bad.size()))))
                .collect(Collectors.toList());
    }

    /** Text before [ERROR] at several questions is one mistake, which the length's check reports. */
    static Prerequisite<Games> errorStartsItsLine(Script withBadLine) {
        return notJudgedUnless(Check.BAD_LENGTH, games -> {
            Optional<String> before = Recovery.textBeforeError(games.play(withBadLine));
            return before.isEmpty() || !before.equals(Recovery.textBeforeError(games.play(BadLengthCheck.LETTER)));
        });
    }
}
