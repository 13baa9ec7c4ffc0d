package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The top of a report on a class, in Markdown: the total, the table, and the most common mistakes. */
public final class MarkdownOverview {
    private static final Text TITLE = new Text("# Bridge Crossing: check report", "# 다리 건너기 검사 결과");
    private static final Text SOLUTIONS = new Text(
            "| Folder | Verdict | Required: passed | Failed | Skipped | To fix |",
            "| 폴더 | 판정 | 필수: 통과 | 실패 | 보류 | 고칠 항목 |");
    private static final Text MISTAKES = new Text("| Learners | Checks | What to do |", "| 사람 수 | 검사 | 고칠 방법 |");

    private final Function<Text, String> translation;
    private final List<Text> moreColumns;

    public MarkdownOverview(Function<Text, String> translation, List<Text> moreColumns) {
        this.translation = translation;
        this.moreColumns = moreColumns;
    }

    /** The first cell and the last ones are Markdown already. */
    public String row(String first, Standing standing, List<String> last) {
        List<Object> cells = new ArrayList<>(List.of(first, translation.apply(standing.urgency.label).strip()));
        cells.addAll(standing.counts);
        cells.add(Markdown.text(standing.remark));
        cells.addAll(last);
        return Markdown.row(cells.toArray());
    }

    public List<String> paragraphs(List<Standing> standings, Stream<String> rows, boolean verbose) {
        String heading = moreColumns.stream().map(column -> " " + translation.apply(column) + " |")
                .collect(Collectors.joining("", translation.apply(SOLUTIONS), ""));
        List<String> paragraphs = new ArrayList<>(List.of(translation.apply(TITLE),
                translation.apply(SummaryTable.total(standings)),
                table(heading, "--- | --- | --: | --: | --: | ---" + " | ---".repeat(moreColumns.size()), rows)));
        paragraphs.addAll(paragraphsOn(CommonFailure.mostCommon(standings, verbose)));
        return paragraphs;
    }

    private List<String> paragraphsOn(List<CommonFailure> common) {
        if (common.isEmpty()) {
            return List.of();
        }
        return List.of("## " + translation.apply(CommonFailure.HEADING),
                table(translation.apply(MISTAKES), "--: | --- | ---", common.stream().map(failure ->
                        Markdown.row(failure.learners, CheckId.idsOf(failure.checks), Markdown.text(failure.advice)))));
    }

    private static String table(String heading, String rule, Stream<String> rows) {
        return heading + "\n" + Markdown.row(rule) + "\n" + rows.collect(Collectors.joining("\n"));
    }
}
