package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report on several solutions: a row for each, and the most common mistakes. */
public final class SummaryTable {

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

    public static List<Text> lines(List<Report> reports) {
        List<Text> lines = new ArrayList<>(List.of(LEVELS, HEADING));
        reports.forEach(report -> lines.add(row(report)));
        lines.addAll(List.of(BLANK, DETAILS.with(total(reports))));
        List<Mistake> mistakes = Mistake.mostCommon(reports, false);
        if (!mistakes.isEmpty()) {
            lines.addAll(List.of(BLANK, Mistake.HEADING));
            mistakes.forEach(mistake -> lines.add(row(mistake)));
        }
        return lines;
    }

    static Text total(List<Report> reports) {
        long passed = reports.stream().filter(report -> report.findings().allowSubmitting()).count();
        long zero = reports.stream().filter(report -> new Verdict(report.findings()).scoresZero()).count();
        return TOTAL.with(passed, reports.size(), zero);
    }

    /** Returns what holds a solution back: the refusal, failed required checks, a missing part, or a skip's reason. */
    static Optional<Text> remark(Report report) {
        Verdict verdict = new Verdict(report.findings());
        if (verdict.standing() == Standing.INCOMPLETE) {
            return Optional.of(TO_DO.with(Verdict.ids(verdict.missingParts())));
        }
        if (verdict.mistakes().isEmpty()) {
            return report.findings().with(Result.SKIPPED, true).stream().findFirst()
                    .map(check -> report.findings().of(check).message());
        }
        return Optional.of(report.refusal().orElse(failuresOf(verdict)));
    }

    // Where only a skipped check knows of the zero, it comes from the first mistake.
    private static Text failuresOf(Verdict verdict) {
        List<Block> mistakes = verdict.mistakes();
        int zeros = (int) mistakes.stream().filter(Block::scoresZero).count();
        if (verdict.scoresZero()) {
            zeros = Math.max(1, zeros);
        }
        return Text.join("; ", Stream.concat(named(ZERO, mistakes.subList(0, zeros)),
                named(BREAKS_A_RULE, mistakes.subList(zeros, mistakes.size()))).collect(Collectors.toList()));
    }

    private static Stream<Text> named(Text label, List<Block> blocks) {
        List<Check> checks = blocks.stream().flatMap(block -> block.checks.stream()).collect(Collectors.toList());
        if (checks.isEmpty()) {
            return Stream.empty();
        }
        return Stream.of(label.with(Verdict.ids(checks)));
    }

    private static Text row(Report report) {
        Findings findings = report.findings();
        String start = counts(findings, true) + "  " + counts(findings, false) + "  " + Visible.of(report.path());
        return remark(report).map(why -> Text.literal("{0}: {1}").with(start, why)).orElse(Text.literal(start));
    }

    private static Text row(Mistake mistake) {
        String count = String.format(Locale.ROOT, "%4d", mistake.count());
        return Text.literal("{0}  {1}: {2}").with(count, mistake.name(), mistake.typicalCause());
    }

    private static String counts(Findings findings, boolean required) {
        return Stream.of(Result.values())
                .map(result -> String.format(Locale.ROOT, "%4d", findings.with(result, required).size()))
                .collect(Collectors.joining(" "));
    }
}
