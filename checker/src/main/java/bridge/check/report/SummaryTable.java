package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.finding.Status;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report on several solutions: a row for each, and the most common mistakes. */
final class SummaryTable {

    static final Text TOTAL = new Text(
            "{0} of {1} pass every required check, and {2} would score zero.",
            "{1}개 중 {0}개가 필수 검사를 모두 통과했고, {2}개는 0점입니다.");

    private static final Text BLANK = Text.literal("");
    private static final Text LEVELS = new Text("required        advice", "필수            권장");
    // The folder follows the counts, whose width is known.
    private static final Text HEADING = new Text(
            "pass fail skip  pass fail skip  folder: verdict and failed required checks",
            "통과 실패 보류  통과 실패 보류  폴더: 판정과 실패한 필수 검사");
    private static final Text DETAILS = new Text(
            "{0} For details, check one folder, or add --format markdown.",
            "{0} 자세한 내용은 폴더 하나만 검사하거나 --format markdown을 붙여 확인하세요.");
    private static final Text ZERO = new Text("scores zero: {0}", "0점: {0}");
    private static final Text BREAKS_A_RULE = new Text("breaks a rule: {0}", "요구사항 위반: {0}");

    private static final Text TO_DO = new Text("to do: {0}", "미완: {0}");

    private SummaryTable() {
    }

    static List<Text> lines(List<Report> reports) {
        List<Text> lines = new ArrayList<>(List.of(LEVELS, HEADING));
        reports.forEach(report -> lines.add(row(report)));
        lines.addAll(List.of(BLANK, DETAILS.with(total(reports))));
        List<CommonFailure> mistakes = CommonFailure.mostCommon(reports, false);
        if (!mistakes.isEmpty()) {
            lines.addAll(List.of(BLANK, CommonFailure.HEADING));
            mistakes.forEach(mistake -> lines.add(row(mistake)));
        }
        return lines;
    }

    static Text total(List<Report> reports) {
        long passed = reports.stream().filter(report -> report.findings().allowSubmitting()).count();
        long zero = reports.stream().filter(report -> new Assessment(report.findings()).scoresZero()).count();
        return TOTAL.with(passed, reports.size(), zero);
    }

    /** Returns what holds a solution back: the refusal, failed required checks, a missing part, or a skip's reason. */
    static Optional<Text> remark(Report report) {
        Assessment assessment = new Assessment(report.findings());
        if (assessment.verdict() == Verdict.INCOMPLETE) {
            return Optional.of(TO_DO.with(Assessment.ids(assessment.missingParts())));
        }
        if (assessment.mistakes().isEmpty()) {
            return report.findings().with(Status.SKIPPED, true).stream().findFirst()
                    .map(check -> report.findings().of(check).message());
        }
        return Optional.of(report.refusal().orElse(failuresOf(assessment)));
    }

    // Where only a skipped check knows of the zero, it comes from the first mistake.
    private static Text failuresOf(Assessment assessment) {
        List<Mistake> mistakes = assessment.mistakes();
        int zeros = (int) mistakes.stream().filter(Mistake::scoresZero).count();
        if (assessment.scoresZero()) {
            zeros = Math.max(1, zeros);
        }
        return Text.join("; ", Stream.concat(named(ZERO, mistakes.subList(0, zeros)),
                named(BREAKS_A_RULE, mistakes.subList(zeros, mistakes.size()))).collect(Collectors.toList()));
    }

    private static Stream<Text> named(Text label, List<Mistake> mistakes) {
        List<CheckId> checks = mistakes.stream().flatMap(mistake -> mistake.checks()).distinct()
                .collect(Collectors.toList());
        if (checks.isEmpty()) {
            return Stream.empty();
        }
        return Stream.of(label.with(Assessment.ids(checks)));
    }

    private static Text row(Report report) {
        Findings findings = report.findings();
        String start = counts(findings, true) + "  " + counts(findings, false) + "  " + Visible.of(report.path());
        return remark(report).map(why -> Text.literal("{0}: {1}").with(start, why)).orElse(Text.literal(start));
    }

    private static Text row(CommonFailure mistake) {
        String count = String.format(Locale.ROOT, "%4d", mistake.count());
        return Text.literal("{0}  {1}: {2}").with(count, mistake.name(), mistake.typicalCause());
    }

    private static String counts(Findings findings, boolean required) {
        return Stream.of(Status.values())
                .map(result -> String.format(Locale.ROOT, "%4d", findings.with(result, required).size()))
                .collect(Collectors.joining(" "));
    }
}
