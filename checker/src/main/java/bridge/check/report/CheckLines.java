package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Status;
import bridge.terminal.Ink;
import bridge.terminal.Palette;
import bridge.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Writes one check for a terminal: its mark, its id and its message, and evidence beneath. */
final class CheckLines {

    private static final Text PASS = new Text("pass  ", "통과  ");
    private static final Text FAIL = new Text("FAIL  ", "실패  ");
    private static final Text TO_DO = new Text("TO DO ", "미완  ");
    private static final Text ADVICE = new Text("advice", "권장  ");
    private static final Text SKIP = new Text("skip  ", "보류  ");

    private final Palette palette;

    CheckLines(Palette palette) {
        this.palette = palette;
    }

    Text headline(CheckId check, Finding finding, int idWidth) {
        String id = check.id() + " ".repeat(Math.max(0, idWidth - check.id().length()));
        Text text = Text.literal("{0}  {1}").with(id, finding.message());
        if (finding.status() == Status.FAIL && check.missingPart().isPresent() && !finding.scoresZero()) {
            return Text.literal("{0} {1}").with(palette.paint(Ink.DANGER, TO_DO), text);
        }
        return marked(finding.status(), check.isRequired() || finding.scoresZero(), text);
    }

    Text marked(Status result, boolean required, Text text) {
        return Text.literal("{0} {1}").with(markOf(result, required), text);
    }

    List<Text> indented(List<Detail> evidence) {
        return evidence.stream().map(line -> Text.literal("     {0}").with(painted(line))).collect(Collectors.toList());
    }

    private Text markOf(Status result, boolean required) {
        if (result == Status.PASS) {
            return palette.paint(Ink.SAFE, PASS);
        }
        if (result == Status.SKIPPED) {
            return SKIP;
        }
        if (required) {
            return palette.paint(Ink.DANGER, FAIL);
        }
        return palette.paint(Ink.PLAYER, ADVICE);
    }

    // In a diff, what should be there is green, and what should not is red.
    private Text painted(Detail detail) {
        if (detail.is(Detail.Kind.MISSING, Detail.Kind.EXPECTED, Detail.Kind.ADDED)) {
            return palette.paint(Ink.SAFE, detail.line());
        }
        if (detail.is(Detail.Kind.EXTRA, Detail.Kind.PRINTED, Detail.Kind.ENDING, Detail.Kind.RESULT,
                Detail.Kind.REMOVED)) {
            return palette.paint(Ink.DANGER, detail.line());
        }
        return detail.line();
    }
}
