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

    Difference(Optional<Line> expected, Optional<Line> actual) {
        this.expected = expected;
        this.actual = actual;
    }

    static Optional<Difference> between(List<Line> expected, List<Line> actual) {
        return IntStream.range(0, Math.max(expected.size(), actual.size()))
                .mapToObj(at -> new Difference(lineAt(expected, at), lineAt(actual, at)))
                .filter(pair -> !pair.expected.map(line -> line.key).equals(pair.actual.map(line -> line.key)))
                .findFirst();
    }

    boolean expects(Fact fact) {
        return expected.filter(line -> fact.isIn(line.text)).isPresent();
    }

    boolean shows(Fact fact) {
        return actual.filter(line -> fact.isIn(line.text)).isPresent();
    }

    /** Tells whether both sides state the fact, and state it differently. */
    boolean isAbout(Fact fact) {
        return expects(fact) && shows(fact) && !keysOf(fact, expected).equals(keysOf(fact, actual));
    }

    static Text show(Optional<Line> line) {
        return line.map(shown -> Text.literal(Visible.shortened(shown.text, LONGEST_LINE).replace(' ', '·')))
                .orElse(NOTHING);
    }

    private static List<String> keysOf(Fact fact, Optional<Line> line) {
        return fact.in(line.orElseThrow().text, 0).map(found -> found.key).collect(Collectors.toList());
    }

    private static Optional<Line> lineAt(List<Line> lines, int at) {
        if (at >= lines.size()) {
            return Optional.empty();
        }
        return Optional.of(lines.get(at));
    }
}
