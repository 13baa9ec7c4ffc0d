package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report on several solutions: a row for each. The folder follows the counts, whose width is known. */
public final class SummaryTable {

    private static final Text HEADING = new Text(
            "required  advice  folder: failed required checks",
            "    필수    권장  폴더: 실패한 필수 검사");
    private static final Text TOTAL = new Text(
            "{0} of {1} pass every required check. Check one folder alone to see the details.",
            "{1}개 중 {0}개가 필수 검사를 모두 통과했습니다. 자세한 내용은 폴더를 하나씩 검사해 확인하세요.");

    private SummaryTable() {
    }

    public static List<Text> lines(List<Report> reports) {
        List<Text> lines = new ArrayList<>(List.of(HEADING));
        reports.forEach(report -> lines.add(row(report)));
        long passed = reports.stream().filter(report -> report.findings().meetTheAssignment()).count();
        lines.addAll(List.of(Text.literal(""), TOTAL.with(passed, reports.size())));
        return lines;
    }

    private static Text row(Report report) {
        Findings findings = report.findings();
        String start = String.format("%8s%8s  %s",
                score(findings, true), score(findings, false), Visible.of(report.path()));
        String failed = findings.with(Result.FAIL, true).stream().map(Check::id).collect(Collectors.joining(", "));
        if (failed.isEmpty()) {
            return Text.literal(start);
        }
        return Text.literal("{0}: {1}").with(start, report.refusal().orElse(Text.literal(failed)));
    }

    private static String score(Findings findings, boolean required) {
        long all = Stream.of(Check.values()).filter(check -> check.isRequired() == required).count();
        return findings.with(Result.PASS, required).size() + "/" + all;
    }
}
