package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.text.Text;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hint that several learners of a class got, either under required checks or under advice. */
final class CommonFailure {
    static final Text HEADING = new Text("Most common mistakes, by number of learners", "가장 흔한 실수(사람 수)");
    private static final int MOST_LISTED = 10;

    final String advice;
    final Set<CheckId> checks = EnumSet.noneOf(CheckId.class);
    int learners;

    private CommonFailure(String advice) {
        this.advice = advice;
    }

    /** Returns those of required checks first, and the most common first among them. */
    static List<CommonFailure> mostCommon(List<Standing> standings, boolean verbose) {
        return Stream.concat(under(CheckId::isRequired, standings),
                        under(check -> !check.isRequired() && (verbose || check.isAskedFor()), standings))
                .limit(MOST_LISTED).collect(Collectors.toList());
    }

    private static Stream<CommonFailure> under(Predicate<CheckId> level, List<Standing> standings) {
        Map<String, CommonFailure> byAdvice = new LinkedHashMap<>();
        standings.forEach(standing -> standing.advice.forEach((text, checks) -> byAdvice
                .computeIfAbsent(text, CommonFailure::new)
                .count(checks.stream().filter(level).collect(Collectors.toList()))));
        return byAdvice.values().stream().filter(failure -> failure.learners > 1)
                .sorted(Comparator.comparing(failure -> -failure.learners));
    }

    private void count(List<CheckId> ofOneLearner) {
        if (!ofOneLearner.isEmpty()) {
            learners++;
            checks.addAll(ofOneLearner);
        }
    }
}
