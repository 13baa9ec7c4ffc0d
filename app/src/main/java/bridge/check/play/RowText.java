package bridge.check.play;

import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes rows of a diff. The first character tells a line that should be there (-) from one that should not (+). */
final class RowText {

    static final Text GAP = Text.literal("            ...");
    static final Text PLACE = new Text("  at        {0}", "  위치      {0}");

    private static final int LONGEST_LINE = 120;
    private static final Text SAME = Text.literal("            {0}");
    private static final Text TYPED = new Text("> typed     {0}", "> 입력      {0}");
    private static final Text MISSING = new Text("- missing   {0}", "- 누락      {0}");
    private static final Text EXTRA = new Text("+ extra     {0}", "+ 추가      {0}");
    private static final Text EXPECTED = new Text("- expected  {0}", "- 기대      {0}");
    private static final Text PRINTED = new Text("+ printed   {0}", "+ 실제      {0}");
    private static final Text BLANK_LINE = new Text("(empty line)", "(빈 줄)");
    private static final Map<Row.Kind, Text> LABELS =
            Map.of(Row.Kind.SAME, SAME, Row.Kind.TYPED, TYPED, Row.Kind.MISSING, MISSING, Row.Kind.EXTRA, EXTRA);

    private RowText() {
    }

    /** The rows must be of one kind. Changed ones come as all that was expected, and then all that was printed. */
    static List<Text> of(List<Row> rows) {
        List<Text> lines = new ArrayList<>();
        if (rows.get(0).kind != Row.Kind.CHANGED) {
            rows.forEach(row -> lines.add(LABELS.get(row.kind).with(shown(textOf(row)))));
            return lines;
        }
        rows.forEach(row -> lines.add(EXPECTED.with(changed(row.expected, row))));
        rows.forEach(row -> lines.add(PRINTED.with(changed(row.printed, row))));
        return lines;
    }

    private static String textOf(Row row) {
        if (row.kind == Row.Kind.MISSING) {
            return row.expected;
        }
        return row.printed;
    }

    // Where only white space differs, it is made visible.
    private static Text changed(String line, Row row) {
        if (row.expected.replaceAll("\\s", "").equals(row.printed.replaceAll("\\s", ""))) {
            return Text.literal(Visible.shortened(line, LONGEST_LINE).replace(' ', '·'));
        }
        return shown(line);
    }

    private static Text shown(String line) {
        if (line.isBlank()) {
            return BLANK_LINE;
        }
        return Text.literal(Visible.shortened(line.stripTrailing(), LONGEST_LINE));
    }
}
