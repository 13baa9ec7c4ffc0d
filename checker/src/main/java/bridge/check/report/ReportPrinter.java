package bridge.check.report;

import bridge.terminal.Ink;
import bridge.terminal.Palette;
import bridge.terminal.Terminal;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prints reports in the form that the command line asks for. */
public final class ReportPrinter {

    private final Format format;
    private final boolean verbose;
    private final Palette palette;
    private final Optional<Explanation> explained;

    public ReportPrinter(Format format, boolean verbose, Palette palette, Optional<Explanation> explained) {
        this.format = format;
        this.verbose = verbose;
        this.palette = palette;
        this.explained = explained;
    }

    public void print(List<Report> reports, Terminal terminal) {
        if (format == Format.CSV) {
            terminal.printUtf8(CsvReport.of(reports));
            return;
        }
        if (format == Format.MARKDOWN) {
            terminal.printUtf8(new MarkdownReport(terminal::translate, verbose).of(reports));
            return;
        }
        linesOf(reports, terminal).forEach(terminal::println);
    }

    private List<Text> linesOf(List<Report> reports, Terminal terminal) {
        if (format == Format.JSON) {
            return new JsonReport(terminal::translate).lines(reports);
        }
        if (reports.size() == 1) {
            return linesOf(reports.get(0));
        }
        return linesOfSeveral(reports);
    }

    // A refused folder has no report; its reason has gone to standard error.
    private List<Text> linesOf(Report report) {
        if (report.refusal().isPresent()) {
            return List.of();
        }
        if (explained.isPresent()) {
            return explained.get().lines(report.findings(), palette);
        }
        return new TextReport(report, palette).lines(verbose);
    }

    private List<Text> linesOfSeveral(List<Report> reports) {
        List<Text> lines = new ArrayList<>();
        if (verbose || explained.isPresent()) {
            reports.forEach(report -> lines.addAll(underItsName(report)));
        }
        lines.addAll(SummaryTable.lines(reports));
        return lines;
    }

    private List<Text> underItsName(Report report) {
        List<Text> lines = new ArrayList<>();
        lines.add(Text.literal(palette.paint(Ink.TITLE, "== " + Visible.of(report.path()))));
        lines.addAll(linesOf(report));
        lines.add(Text.literal(""));
        return lines;
    }
}
