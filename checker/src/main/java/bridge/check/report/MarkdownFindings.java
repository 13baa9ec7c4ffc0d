package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings on one solution as paragraphs of Markdown, for a learner's page and for the report on a class. */
public final class MarkdownFindings {
    private static final Text FAILED = new Text("**Failed:** `{0}`", "**실패:** `{0}`");
    private static final Text TO_DO = new Text("**To do:** `{0}`", "**미완:** `{0}`");
    private static final Text ADVICE = new Text("**Advice:** `{0}`", "**권장:** `{0}`");
    private static final Text SKIPPED = new Text("**Skipped:** {0}. {1}", "**보류:** {0}. {1}");
    private static final Text HINT = new Text("> **Hint:** {0}", "> **힌트:** {0}");
    private static final Text PATCH = new Text(
            "This patch was tried on the code as it was checked. Make its changes by hand, or save it as `fix.patch` in"
                    + " your project's folder and run `git apply --ignore-whitespace fix.patch`.",
            "검사한 시점의 코드에 실제로 적용해본 패치입니다. 보면서 직접 고치거나, 프로젝트 폴더에 `fix.patch`로 저장하고"
                    + " `git apply --ignore-whitespace fix.patch`를 실행하세요.");
    // A copy of a block loses its last newline, without which git calls the patch corrupt. It ignores this line.
    private static final String AFTER_A_PATCH = "# end of patch";

    private final Findings findings;
    private final Function<Text, String> shown;
    private final boolean whole;
    private final EvidenceLines evidence;

    /** A whole account has all the evidence, and each patch as it is applied. */
    MarkdownFindings(Findings findings, Function<Text, String> shown, boolean whole) {
        this.findings = findings;
        this.shown = shown;
        this.whole = whole;
        this.evidence = new EvidenceLines(whole);
    }

    /** Returns all that a learner's page says below its title. */
    public static String wholeAccountOf(Findings findings, Function<Text, String> shown) {
        Summary summary = new Summary(findings);
        MarkdownFindings written = new MarkdownFindings(findings, shown, true);
        return Stream.of(List.of("**" + shown.apply(summary.sentence()) + "**"), written.toFix("## "),
                        written.adviceBeyond("## "), List.of("---"), written.skips(),
                        List.of(shown.apply(summary.counts()) + " " + shown.apply(TextReport.NOT_CHECKED)))
                .flatMap(List::stream).collect(Collectors.joining("\n\n"));
    }

    /** Returns the mistakes and the advice that the assignment asks for, each under a heading with the given start. */
    List<String> toFix(String level) {
        Assessment assessment = new Assessment(findings);
        List<String> paragraphs = new ArrayList<>();
        assessment.mistakes().forEach(mistake -> paragraphs.addAll(section(level, FAILED, mistake)));
        assessment.advice().forEach(check -> paragraphs.addAll(advice(level, check)));
        return paragraphs;
    }

    List<String> adviceBeyond(String level) {
        return new Assessment(findings).adviceBeyond().stream().flatMap(check -> advice(level, check).stream())
                .collect(Collectors.toList());
    }

    List<String> skips() {
        return new Skips(findings).byReason().stream().map(same -> shown.apply(
                SKIPPED.with(CheckId.idsOf(same), Markdown.text(shown.apply(findings.of(same.get(0)).message())))))
                .collect(Collectors.toList());
    }

    private List<String> advice(String level, CheckId check) {
        if (check.missingPart().isPresent()) {
            return section(level, TO_DO, new Mistake(check, findings.of(check)));
        }
        return section(level, ADVICE, new Mistake(check, findings.of(check)));
    }

    // A hint is a paragraph, since a block of code does not wrap.
    private List<String> section(String level, Text heading, Mistake mistake) {
        Map<Boolean, List<Detail>> isHint =
                evidence.of(mistake).stream().collect(Collectors.partitioningBy(line -> line.is(Detail.Kind.HINT)));
        List<String> paragraphs = new ArrayList<>(List.of(level + shown.apply(heading.with(mistake.lead().id())),
                Markdown.text(shown.apply(mistake.finding().message()))));
        paragraphs.addAll(blockOf(isHint.get(false)));
        isHint.get(true).stream().map(hint -> HINT.with(Markdown.text(shown.apply(hint.text())))).map(shown)
                .forEach(paragraphs::add);
        mistake.finding().remedy().patch().ifPresent(patch -> paragraphs.addAll(paragraphsOf(patch)));
        return paragraphs;
    }

    private List<String> blockOf(List<Detail> lines) {
        if (lines.isEmpty()) {
            return List.of();
        }
        return List.of(Markdown.block("diff", shown.apply(Text.join("\n", Detail.linesOf(lines)))));
    }

    private List<String> paragraphsOf(Patch patch) {
        if (!whole) {
            return List.of();
        }
        return List.of(shown.apply(PATCH), Markdown.block("diff", patch.diff + AFTER_A_PATCH));
    }
}
