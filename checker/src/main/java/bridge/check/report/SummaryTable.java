package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Status;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report on several solutions: a row for each, worst first, and the most common mistakes. */
final class SummaryTable {

    private static final Text TOTAL = new Text(
            "{0} of {1} pass every required check, and {2} would score zero.",
            "{1}개 중 {0}개가 필수 검사를 모두 통과했고, {2}개는 0점입니다.");
    private static final Text NONE_SCORES_ZERO = new Text(
            "{0} of {1} pass every required check, and none scores zero.",
            "{1}개 중 {0}개가 필수 검사를 모두 통과했고, 0점인 풀이는 없습니다.");
    private static final Text BLANK = Text.literal("");
    // The folder follows the columns whose width is known.
    private static final Text HEADING = new Text(
            "verdict         pass fail skip  folder: what to fix (the counts are of required checks)",
            "판정            통과 실패 보류  폴더: 고칠 항목(숫자는 필수 검사 기준)");
    private static final Text DETAILS = new Text(
            "For details, check one folder, or add --output DIR for a page for each.",
            "자세한 내용은 폴더 하나만 검사하거나, --output DIR을 붙여 풀이별 문서로 확인하세요.");

    private SummaryTable() {
    }

    static List<Text> lines(List<Report> reports, Optional<Text> whereThePagesAre) {
        List<Text> lines = new ArrayList<>(List.of(HEADING));
        Urgency.worstFirst(reports).forEach(report -> lines.add(row(report)));
        lines.addAll(List.of(BLANK, Text.join(" ", List.of(total(reports), whereThePagesAre.orElse(DETAILS)))));
        List<CommonFailure> common = CommonFailure.mostCommon(reports, false);
        if (!common.isEmpty()) {
            lines.addAll(List.of(BLANK, CommonFailure.HEADING));
            common.forEach(failure -> lines.add(row(failure)));
        }
        return lines;
    }

    static Text total(List<Report> reports) {
        long passed = reports.stream().filter(report -> report.findings().allowSubmitting()).count();
        long zero = reports.stream().filter(report -> report.findings().scoreZero()).count();
        if (zero == 0) {
            return NONE_SCORES_ZERO.with(passed, reports.size());
        }
        return TOTAL.with(passed, reports.size(), zero);
    }

    /** Returns what holds a solution back: the refusal, the checks to fix in their order, or a skip's reason. */
    static Optional<Text> remark(Report report) {
        return report.refusal().or(() -> {
            Assessment assessment = new Assessment(report.findings());
            List<CheckId> toFix = assessment.toFix();
            if (toFix.isEmpty() || assessment.verdict() == Verdict.NO_VERDICT) {
                return report.findings().with(Status.SKIPPED, true).stream().findFirst()
                        .map(check -> report.findings().of(check).message());
            }
            return Optional.of(Text.literal(Assessment.ids(toFix)));
        });
    }

    private static Text row(Report report) {
        String counts = Stream.of(Status.values())
                .map(status -> String.format(Locale.ROOT, "%4d", report.findings().with(status, true).size()))
                .collect(Collectors.joining(" "));
        Text start = Text.literal("{0}  {1}  {2}").with(Urgency.of(report).label, counts, Visible.of(report.path()));
        return remark(report).map(why -> Text.literal("{0}: {1}").with(start, why)).orElse(start);
    }

    private static Text row(CommonFailure failure) {
        String count = String.format(Locale.ROOT, "%4d", failure.learners.size());
        return Text.literal("{0}  {1}: {2}").with(count, failure.checkIds(), failure.advice);
    }
}
