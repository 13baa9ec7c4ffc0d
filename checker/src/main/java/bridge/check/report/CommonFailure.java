package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Status;
import bridge.text.Text;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A check that solutions of a class failed: how many did, and the hint that most of them got. */
final class CommonFailure {

    static final Text HEADING = new Text("Most common mistakes", "가장 흔한 실수");

    private static final int MOST_LISTED = 10;
    private static final Text ADVICE = new Text("{0} (advice)", "{0} (권장)");
    private static final Text SOME = new Text("{0} of them: {1}", "그중 {0}개: {1}");

    private static final Text NONE_SHARED = new Text("no two are alike", "원인이 모두 다릅니다");

    private final CheckId check;
    private final List<Finding> failures;

    private CommonFailure(CheckId check, List<Report> reports) {
        this.check = check;
        this.failures = reports.stream()
                .filter(report -> report.refusal().isEmpty())
                .map(report -> report.findings().of(check))
                .filter(finding -> finding.status() == Status.FAIL)
                .collect(Collectors.toList());
    }

    /** Returns the required checks first, and the most common first among them. */
    static List<CommonFailure> mostCommon(List<Report> reports, boolean verbose) {
        return Stream.of(CheckId.values()).filter(check -> verbose || check.isAskedFor())
                .map(check -> new CommonFailure(check, reports))
                .filter(mistake -> mistake.count() > 0)
                .sorted(Comparator.comparing((CommonFailure mistake) -> !mistake.check.isRequired())
                        .thenComparing(CommonFailure::count, Comparator.reverseOrder()))
                .limit(MOST_LISTED)
                .collect(Collectors.toList());
    }

    int count() {
        return failures.size();
    }

    Text name() {
        if (check.isRequired() || check.missingPart().isPresent()) {
            return Text.literal(check.id());
        }
        return ADVICE.with(check.id());
    }

    /** Returns the most frequent hint or, of failures that have none, message. */
    Text typicalCause() {
        List<Text> same = failures.stream().flatMap(CommonFailure::causesOf)
                .collect(Collectors.groupingBy(cause -> cause, LinkedHashMap::new, Collectors.toList()))
                .values().stream().max(Comparator.comparingInt(List::size)).orElseThrow();
        if (same.size() == count()) {
            return same.get(0);
        }
        if (same.size() == 1) {
            return NONE_SHARED;
        }
        return SOME.with(same.size(), same.get(0));
    }

    private static Stream<Text> causesOf(Finding failure) {
        if (failure.hints().isEmpty()) {
            return Stream.of(failure.message());
        }
        return failure.hints().stream();
    }
}
