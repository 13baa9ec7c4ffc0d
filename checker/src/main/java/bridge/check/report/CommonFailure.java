package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.text.Text;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A hint that several learners of a class got, under whichever checks. A failure with no hint counts by its words. */
final class CommonFailure {

    static final Text HEADING = new Text("Most common mistakes, by number of learners", "가장 흔한 실수(사람 수)");

    private static final int MOST_LISTED = 10;

    final Text advice;
    /** Their places in the list of reports. */
    final Set<Integer> learners = new HashSet<>();

    private final Set<CheckId> checks = EnumSet.noneOf(CheckId.class);

    private CommonFailure(Text advice) {
        this.advice = advice;
    }

    /** Returns those of required checks first, and the most common first among them. */
    static List<CommonFailure> mostCommon(List<Report> reports, boolean verbose) {
        Map<Text, CommonFailure> byAdvice = new LinkedHashMap<>();
        IntStream.range(0, reports.size()).filter(at -> reports.get(at).refusal().isEmpty())
                .forEach(at -> count(at, reports.get(at).findings(), byAdvice));
        return byAdvice.values().stream().filter(failure -> failure.learners.size() > 1)
                .filter(failure -> verbose || failure.checks.stream().anyMatch(CheckId::isAskedFor))
                .sorted(Comparator.comparing((CommonFailure failure) -> !failure.isRequired())
                        .thenComparing(failure -> -failure.learners.size()))
                .limit(MOST_LISTED).collect(Collectors.toList());
    }

    String checkIds() {
        return Assessment.ids(List.copyOf(checks));
    }

    private boolean isRequired() {
        return checks.stream().anyMatch(CheckId::isRequired);
    }

    private static void count(int learner, Findings findings, Map<Text, CommonFailure> byAdvice) {
        Stream.of(CheckId.values()).filter(findings::failed).forEach(check -> {
            for (Text advice : adviceOf(findings.of(check))) {
                CommonFailure failure = byAdvice.computeIfAbsent(advice, CommonFailure::new);
                failure.learners.add(learner);
                failure.checks.add(check);
            }
        });
    }

    private static List<Text> adviceOf(Finding failure) {
        if (failure.hints().isEmpty()) {
            return List.of(failure.message());
        }
        return failure.hints();
    }
}
