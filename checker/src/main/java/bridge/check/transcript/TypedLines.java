package bridge.check.transcript;

import bridge.check.recording.Script;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes out a script so that a learner can type it again. */
public final class TypedLines {

    private static final int MOST_SHOWN = 40;
    private static final int SHOWN_OF_MANY = 6;
    private static final Text MANY = new Text("{0} ... ({1} lines)", "{0} ... (모두 {1}줄)");
    private static final Text END = new Text("(end of input)", "(입력 끝)");

    private TypedLines() {
    }

    public static Text of(Script script) {
        if (script.size() > MOST_SHOWN) {
            return MANY.with(Text.join(" ", first(script, SHOWN_OF_MANY)), script.size());
        }
        List<Text> lines = first(script, script.size());
        if (script.endsInput()) {
            lines.add(END);
        }
        return Text.join(" ", lines);
    }

    public static String quoted(String line) {
        return '"' + Visible.of(line) + '"';
    }

    static String shown(String line) {
        if (line.isBlank() || line.contains(" ")) {
            return quoted(line);
        }
        return line;
    }

    private static List<Text> first(Script script, int count) {
        return IntStream.range(0, count)
                .mapToObj(at -> Text.literal(shown(script.line(at))))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
