package bridge.check.play;

import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The first place where two outputs part. Either side is empty where its output has run out. */
final class Difference {

    private static final int LONGEST_LINE = 120;
    private static final Text NOTHING = new Text("(nothing more)", "(더 없음)");

    final Optional<Line> expected;
    final Optional<Line> actual;

    private Difference(Optional<Line> expected, Optional<Line> actual) {
        this.expected = expected;
        this.actual = actual;
    }

    static Difference insteadOfError(String printed, int typed) {
        return new Difference(Optional.of(new Line("[ERROR] ...", "", typed)),
                Optional.of(new Line(printed, "", typed)));
    }

    static Optional<Difference> between(List<Line> expected, List<Line> actual) {
        return IntStream.range(0, Math.max(expected.size(), actual.size()))
                .mapToObj(at -> new Difference(lineAt(expected, at), lineAt(actual, at)))
                .filter(pair -> !pair.expected.map(line -> line.key).equals(pair.actual.map(line -> line.key)))
                .findFirst();
    }

    /** Tells whether both sides state the fact, and state it differently. */
    boolean isAbout(Fact fact) {
        List<String> wanted = keysOf(fact, expected);
        List<String> found = keysOf(fact, actual);
        return !wanted.isEmpty() && !found.isEmpty() && !wanted.equals(found);
    }

    static Text show(Optional<Line> line) {
        return line.filter(shown -> !shown.text.isEmpty())
                .map(shown -> Text.literal(Visible.shortened(shown.text, LONGEST_LINE).replace(' ', '·')))
                .orElse(NOTHING);
    }

    private static List<String> keysOf(Fact fact, Optional<Line> line) {
        return line.stream()
                .flatMap(whole -> fact.in(whole.text, whole.typed))
                .map(found -> found.key)
                .collect(Collectors.toList());
    }

    private static Optional<Line> lineAt(List<Line> lines, int at) {
        if (at >= lines.size()) {
            return Optional.empty();
        }
        return Optional.of(lines.get(at));
    }
}
