package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Status;
import bridge.text.Text;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a table says of one solution, in one language. A page stores it, so an overview needs no new check. */
public final class Standing {
    public final Urgency urgency;
    /** How many required checks passed, failed and were skipped. */
    public final List<Integer> counts;
    /** What holds it back: the refusal, the checks to fix in their order, or a skip's reason. It may be empty. */
    public final String remark;
    public final Set<CheckId> failed;
    public final Set<CheckId> skipped;
    /** Each hint that it got, with the checks that gave it. A failure with no hint counts by its message. */
    public final Map<String, Set<CheckId>> advice = new LinkedHashMap<>();

    public Standing(Urgency urgency, List<Integer> counts, String remark, Set<CheckId> failed, Set<CheckId> skipped) {
        this.urgency = urgency;
        this.counts = counts;
        this.remark = remark;
        this.failed = failed;
        this.skipped = skipped;
    }

    public static Standing of(Report report, Function<Text, String> translation) {
        Findings findings = report.findings();
        Standing standing = new Standing(Urgency.of(report), Stream.of(Status.values())
                .map(status -> findings.with(status, true).size()).collect(Collectors.toList()),
                remarkOn(report).map(translation).orElse(""), findings.with(Status.FAIL),
                        findings.with(Status.SKIPPED));
        if (report.refusal().isEmpty()) {
            standing.failed.forEach(check -> adviceOf(findings.of(check))
                    .forEach(text -> standing.advise(translation.apply(text), Set.of(check))));
        }
        return standing;
    }

    /** Among equals, the one with more failures comes first, and then the one that was given first. */
    public static <T> List<T> worstFirst(List<T> rows, Function<T, Standing> standingOf) {
        return rows.stream().map(row -> Map.entry(row, standingOf.apply(row)))
                .sorted(Map.Entry.comparingByValue(Comparator.comparing((Standing standing) -> standing.urgency)
                        .thenComparing(standing -> -standing.counts.get(Status.FAIL.ordinal()))))
                .map(Map.Entry::getKey).collect(Collectors.toList());
    }

    public void advise(String text, Set<CheckId> checks) {
        advice.computeIfAbsent(text, first -> EnumSet.noneOf(CheckId.class)).addAll(checks);
    }

    /** Of a folder that could not be read, format 1 names no check. */
    public Set<CheckId> passed() {
        return Stream.of(CheckId.values()).filter(check -> counts.get(Status.PASS.ordinal()) > 0
                && !failed.contains(check) && !skipped.contains(check)).collect(Collectors.toSet());
    }

    boolean passesWhatIsRequired() {
        return urgency != Urgency.ZERO && counts.get(Status.FAIL.ordinal()) + counts.get(Status.SKIPPED.ordinal()) == 0;
    }

    private static Optional<Text> remarkOn(Report report) {
        if (report.refusal().isPresent()) {
            return report.refusal();
        }
        List<CheckId> toFix = new Assessment(report.findings()).toFix();
        if (toFix.isEmpty() || Verdict.of(report) == Verdict.NO_VERDICT) {
            return report.findings().with(Status.SKIPPED, true).stream().findFirst()
                    .map(check -> report.findings().of(check).message());
        }
        return Optional.of(Text.literal(CheckId.idsOf(toFix)));
    }

    private static List<Text> adviceOf(Finding failure) {
        if (failure.remedy().hints().isEmpty()) {
            return List.of(failure.message());
        }
        return failure.remedy().hints();
    }
}
