package bridge.check.report;

import bridge.check.finding.Status;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The top of a report on a class, in Markdown: the total, the table, and the most common mistakes. */
final class MarkdownOverview {

    private static final Text TITLE = new Text("# Bridge Crossing: check report", "# 다리 건너기 검사 결과");
    private static final Text SOLUTIONS = new Text(
            "| Folder | Verdict | Required: passed | Failed | Skipped | To fix |",
            "| 폴더 | 판정 | 필수: 통과 | 실패 | 보류 | 고칠 항목 |");
    private static final Text MISTAKES = new Text("| Learners | Checks | What to do |", "| 사람 수 | 검사 | 고칠 방법 |");

    private final Function<Text, String> translation;
    private final Function<Report, String> firstCell;

    MarkdownOverview(Function<Text, String> translation, Function<Report, String> firstCell) {
        this.translation = translation;
        this.firstCell = firstCell;
    }

    /** Returns a row for each report, in the order given. */
    Stream<String> rowsOf(List<Report> reports) {
        return reports.stream().map(report -> Markdown.row(firstCell.apply(report),
                translation.apply(Urgency.of(report).label).strip(),
                report.findings().with(Status.PASS, true).size(), report.findings().with(Status.FAIL, true).size(),
                report.findings().with(Status.SKIPPED, true).size(),
                SummaryTable.remark(report).map(translation).map(Markdown::text).orElse("")));
    }

    List<String> paragraphs(List<Report> reports, Stream<String> rows, boolean verbose) {
        List<String> paragraphs = new ArrayList<>(List.of(translation.apply(TITLE),
                translation.apply(SummaryTable.total(reports)),
                        table(SOLUTIONS, "--- | --- | --: | --: | --: | ---", rows)));
        List<CommonFailure> common = CommonFailure.mostCommon(reports, verbose);
        if (!common.isEmpty()) {
            paragraphs.add("## " + translation.apply(CommonFailure.HEADING));
            paragraphs.add(table(MISTAKES, "--: | --- | ---", common.stream().map(this::rowOf)));
        }
        return paragraphs;
    }

    private String rowOf(CommonFailure failure) {
        return Markdown.row(failure.learners.size(), failure.checkIds(),
                Markdown.text(translation.apply(failure.advice)));
    }

    private String table(Text heading, String rule, Stream<String> rows) {
        return translation.apply(heading) + "\n" + Markdown.row(rule) + "\n" + rows.collect(Collectors.joining("\n"));
    }
}
