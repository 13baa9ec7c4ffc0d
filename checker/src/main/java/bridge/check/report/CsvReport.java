package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Status;
import java.text.Normalizer;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a spreadsheet: a row for each folder, with each check, the verdict and the counts. */
final class CsvReport {

    // Without the mark, Excel reads the file in the system's encoding.
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern FORMULA = Pattern.compile("^\\s*[-=+@＝＋－＠]|^[\\t\\r]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

    private static final String LAST_COLUMNS = "verdict,required-passed,required-failed,required-skipped,"
            + "advice-passed,advice-failed,advice-skipped";

    private CsvReport() {
    }

    static String of(List<Report> reports) {
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK).append(row("path", CheckId::id, LAST_COLUMNS));
        for (Report report : reports) {
            csv.append(row(cell(report.path()), check -> JsonReport.wordFor(report.findings().of(check).status()),
                    lastCells(report)));
        }
        return csv.toString();
    }

    private static String row(String first, Function<CheckId, String> cellOf, String last) {
        return Stream.of(CheckId.values()).map(cellOf)
                .collect(Collectors.joining(",", first + ",", "," + last + "\r\n"));
    }

    private static String lastCells(Report report) {
        StringJoiner cells = new StringJoiner(",").add(Verdict.of(report).id());
        Stream.of(true, false).forEach(required -> Stream.of(Status.values())
                .forEach(result -> cells.add(String.valueOf(report.findings().with(result, required).size()))));
        return cells.toString();
    }

    // macOS stores Korean names as separate letters, which Excel shows apart.
    private static String cell(String name) {
        String text = Normalizer.normalize(name, Normalizer.Form.NFC);
        if (FORMULA.matcher(text).find()) {
            text = "'" + text;
        }
        if (NEEDS_QUOTES.matcher(text).find()) {
            return '"' + text.replace("\"", "\"\"") + '"';
        }
        return text;
    }
}
