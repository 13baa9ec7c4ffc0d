package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report on a class, as one document for GitHub: the table, the most common mistakes, and every solution. */
final class MarkdownReport {

    private static final Text TITLE = new Text("# Bridge Crossing: check report", "# 다리 건너기 검사 결과");
    private static final Text SOLUTIONS = new Text(
            "| Folder | Required: passed | Failed | Skipped | Advice to follow | To fix |",
            "| 폴더 | 필수: 통과 | 실패 | 보류 | 권장 사항 | 고칠 항목 |");
    private static final Text MISTAKES = new Text("| Solutions | Check | Typical cause |", "| 풀이 수 | 검사 | 주된 원인 |");
    private static final Text FAILED = new Text("**Failed:** `{0}`", "**실패:** `{0}`");
    private static final Text ADVICE = new Text("**Advice:** `{0}`", "**권장:** `{0}`");
    private static final Text SKIPPED = new Text("**Skipped:** {0}", "**보류:** {0}");
    private static final Text PASSED = new Text("**Passed:** {0}", "**통과:** {0}");

    private final Function<Text, String> translation;
    private final boolean verbose;
    private final StringJoiner document = new StringJoiner("\n\n", "", "\n");

    MarkdownReport(Function<Text, String> translation, boolean verbose) {
        this.translation = translation;
        this.verbose = verbose;
    }

    String of(List<Report> reports) {
        add(TITLE);
        add(SummaryTable.total(reports));
        addTable(SOLUTIONS, "| --- | --: | --: | --: | --: | --- |", reports.stream().map(this::row));
        addMistakes(Mistake.mostCommon(reports));
        reports.forEach(this::addSolution);
        document.add("---");
        add(TextReport.NOT_CHECKED);
        return document.toString();
    }

    private String row(Report report) {
        Findings findings = report.findings();
        return Markdown.row(Markdown.code(report.path()),
                findings.with(Result.PASS, true).size(),
                findings.with(Result.FAIL, true).size(),
                findings.with(Result.SKIPPED, true).size(),
                findings.with(Result.FAIL, false).size(),
                SummaryTable.remark(report).map(translation).map(Markdown::text).orElse(""));
    }

    private void addMistakes(List<Mistake> mistakes) {
        if (!mistakes.isEmpty()) {
            add(Text.literal("## {0}").with(Mistake.HEADING));
            addTable(MISTAKES, "| --: | --- | --- |", mistakes.stream().map(mistake -> Markdown.row(mistake.count(),
                    translation.apply(mistake.name()), Markdown.text(translation.apply(mistake.typicalCause())))));
        }
    }

    private void addSolution(Report report) {
        Verdict verdict = new Verdict(report.findings());
        document.add("## " + Markdown.code(report.path()));
        add(verdict.sentence());
        verdict.failures(true).forEach(check -> addFinding(FAILED.with(check.id()), report.findings().of(check)));
        verdict.failures(false).forEach(check -> addFinding(ADVICE.with(check.id()), report.findings().of(check)));
        verdict.skips().forEach(same -> addFinding(SKIPPED.with(Verdict.ids(same)), report.findings().of(same.get(0))));
        if (verbose) {
            add(PASSED.with(Verdict.ids(Stream.of(Check.values()).filter(report.findings()::passed)
                    .collect(Collectors.toList()))));
        }
    }

    private void addFinding(Text heading, Finding finding) {
        List<Text> lines = new ArrayList<>(List.of(finding.message()));
        lines.addAll(Evidence.brief(finding));
        add(heading);
        document.add(Markdown.block("diff", translation.apply(Text.join("\n", lines))));
    }

    private void addTable(Text heading, String rule, Stream<String> rows) {
        document.add(translation.apply(heading) + "\n" + rule + "\n" + rows.collect(Collectors.joining("\n")));
    }

    private void add(Text paragraph) {
        document.add(translation.apply(paragraph));
    }
}
