package bridge.check.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report on a class, as one document for GitHub: the table, the most common mistakes, and every solution. */
final class MarkdownReport {

    static final Text FAILED = new Text("**Failed:** `{0}`", "**실패:** `{0}`");
    static final Text TO_DO = new Text("**To do:** `{0}`", "**미완:** `{0}`");
    static final Text ADVICE = new Text("**Advice:** `{0}`", "**권장:** `{0}`");
    static final Text SKIPPED = new Text("**Skipped:** {0}", "**보류:** {0}");
    private static final Text PASSED = new Text("**Passed:** {0}", "**통과:** {0}");
    private static final Text LEFT_OUT = new Text(
            "**Left out, to stay under GitHub's 1 MB:** the details of {0} solutions, from {1} on. Check them apart.",
            "**GitHub의 1 MB 제한 때문에 생략:** {1}부터 풀이 {0}개의 상세 내용. 이 폴더들은 따로 검사해주세요.");
    private static final Text ROWS_LEFT_OUT = new Text(
            "The table also lacks its last {0} rows.",
            "표의 마지막 {0}행도 생략했습니다.");
    // A job summary may have 1 MiB. The rest is room for the closing lines.
    private static final int MOST_BYTES = 990_000;
    private static final int MOST_BYTES_OF_ROWS = MOST_BYTES * 9 / 10;

    private final Function<Text, String> translation;
    private final boolean verbose;
    private final StringJoiner document = new StringJoiner("\n\n", "", "\n");

    private EvidenceLines evidence;
    private int bytes;
    private int rowsLeftOut;

    MarkdownReport(Function<Text, String> translation, boolean verbose) {
        this.translation = translation;
        this.verbose = verbose;
    }

    String of(List<Report> given) {
        List<Report> reports = Urgency.worstFirst(given);
        MarkdownOverview overview = new MarkdownOverview(translation, report -> Markdown.code(report.path()));
        overview.paragraphs(reports, thatFit(overview.rowsOf(reports), reports.size()), verbose).forEach(this::add);
        addSolutionsThatFit(reports);
        add("---");
        add(TextReport.NOT_CHECKED);
        return document.toString();
    }

    private Stream<String> thatFit(Stream<String> rows, int count) {
        AtomicInteger size = new AtomicInteger();
        List<String> fitting = rows.takeWhile(row -> size.addAndGet(sizeOf(row)) <= MOST_BYTES_OF_ROWS)
                .collect(Collectors.toList());
        rowsLeftOut = count - fitting.size();
        return fitting.stream();
    }

    private void addSolutionsThatFit(List<Report> reports) {
        for (int at = 0; at < reports.size(); at++) {
            String section = String.join("\n\n", paragraphsOn(reports.get(at)));
            if (bytes + sizeOf(section) > MOST_BYTES) {
                addLeftOut(reports.subList(at, reports.size()));
                return;
            }
            add(section);
        }
    }

    private void addLeftOut(List<Report> rest) {
        add(LEFT_OUT.with(rest.size(), Markdown.code(rest.get(0).path())));
        if (rowsLeftOut > 0) {
            add(ROWS_LEFT_OUT.with(rowsLeftOut));
        }
    }

    private List<String> paragraphsOn(Report report) {
        Findings findings = report.findings();
        Assessment assessment = new Assessment(findings);
        List<String> paragraphs = new ArrayList<>(
                List.of("## " + Markdown.code(report.path()), translation.apply(assessment.sentence())));
        evidence = new EvidenceLines(false);
        assessment.mistakes().forEach(mistake ->
                paragraphs.add(written(FAILED.with(mistake.lead().id()), mistake.finding(), evidence.of(mistake))));
        assessment.advice().forEach(check -> paragraphs.add(advice(check, findings)));
        paragraphs.addAll(theRest(assessment, findings));
        return paragraphs;
    }

    private List<String> theRest(Assessment assessment, Findings findings) {
        if (verbose) {
            return theRestInFull(assessment, findings);
        }
        return Stream.concat(assessment.foldedAdvice().stream(), assessment.foldedSkips())
                .map(translation).map(Markdown::text).collect(Collectors.toList());
    }

    private List<String> theRestInFull(Assessment assessment, Findings findings) {
        List<String> paragraphs = new ArrayList<>();
        assessment.adviceBeyond().forEach(check -> paragraphs.add(advice(check, findings)));
        assessment.skips().forEach(same ->
                paragraphs.add(written(SKIPPED.with(Assessment.ids(same)), findings.of(same.get(0)), List.of())));
        paragraphs.add(translation.apply(PASSED.with(
                Assessment.ids(Stream.of(CheckId.values()).filter(findings::passed).collect(Collectors.toList())))));
        return paragraphs;
    }

    private String advice(CheckId check, Findings findings) {
        Finding finding = findings.of(check);
        if (check.missingPart().isPresent()) {
            return written(TO_DO.with(check.id()), finding, evidence.of(check, finding));
        }
        return written(ADVICE.with(check.id()), finding, evidence.of(check, finding));
    }

    private String written(Text heading, Finding finding, List<Detail> evidence) {
        List<Text> lines = new ArrayList<>(List.of(finding.message()));
        lines.addAll(Detail.linesOf(evidence));
        return translation.apply(heading) + "\n\n" + Markdown.block("diff", translation.apply(Text.join("\n", lines)));
    }

    private void add(Text paragraph) {
        add(translation.apply(paragraph));
    }

    private void add(String paragraph) {
        document.add(paragraph);
        bytes += sizeOf(paragraph);
    }

    private static int sizeOf(String paragraph) {
        return paragraph.getBytes(UTF_8).length + 2;
    }
}
