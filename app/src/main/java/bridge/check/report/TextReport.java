package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.check.result.Result;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report on one solution: a line for each check, and the evidence under each failure. */
public final class TextReport {

    private static final int MOST_LOCATIONS = 10;
    private static final Text BLANK = Text.literal("");
    private static final Text DETAIL = Text.literal("        {0}");
    private static final Text REQUIRED = new Text("Required by the assignment", "과제의 필수 요구사항");
    private static final Text ADVICE = new Text("Advice", "권장 사항");
    private static final Text MORE = new Text("... and {0} more (--json lists all)", "... 외 {0}곳(전체는 --json)");
    private static final Text TOTAL = new Text(
            "{0}: {1} passed, {2} failed, {3} skipped",
            "{0}: 통과 {1}, 실패 {2}, 보류 {3}");
    private static final Map<Result, Text> MARKS = Map.of(
            Result.PASS, new Text("pass", "통과"),
            Result.FAIL, new Text("FAIL", "실패"),
            Result.SKIPPED, new Text("skip", "보류"));

    private final Findings findings;
    private final List<Text> lines = new ArrayList<>();

    private TextReport(Findings findings) {
        this.findings = findings;
        addSection(REQUIRED, true);
        addSection(ADVICE, false);
        addTotal(REQUIRED, true);
        addTotal(ADVICE, false);
    }

    /** A refused folder has no report; its reason has gone to standard error. */
    public static List<Text> lines(Report report) {
        if (report.refusal().isPresent()) {
            return List.of();
        }
        return new TextReport(report.findings()).lines;
    }

    private void addSection(Text heading, boolean required) {
        lines.add(heading);
        Stream.of(Check.values()).filter(check -> check.isRequired() == required).forEach(this::addCheck);
        lines.add(BLANK);
    }

    private void addCheck(Check check) {
        Finding finding = findings.of(check);
        String id = String.format("%-22s", check.id());
        lines.add(Text.literal("  {0}  {1}{2}").with(MARKS.get(finding.result()), id, finding.message()));
        finding.details().forEach(detail -> lines.add(DETAIL.with(detail)));
        addLocations(finding.locations());
    }

    private void addLocations(List<Location> locations) {
        locations.stream().limit(MOST_LOCATIONS).forEach(location -> lines.add(DETAIL.with(location.described())));
        if (locations.size() > MOST_LOCATIONS) {
            lines.add(DETAIL.with(MORE.with(locations.size() - MOST_LOCATIONS)));
        }
    }

    private void addTotal(Text level, boolean required) {
        lines.add(TOTAL.with(level, findings.with(Result.PASS, required).size(),
                findings.with(Result.FAIL, required).size(), findings.with(Result.SKIPPED, required).size()));
    }
}
