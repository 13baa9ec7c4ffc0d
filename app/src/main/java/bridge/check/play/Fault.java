package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Replay;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Games that did not meet an expectation. The first is the one to replay; the others may show more. */
final class Fault {

    final Game game;

    private final List<Game> failed;
    private final Expectation expected;

    Fault(Game game, Expectation expected) {
        this(List.of(game), expected);
    }

    Fault(List<Game> failed, Expectation expected) {
        this.game = failed.get(0);
        this.failed = failed;
        this.expected = expected;
    }

    Finding finding(Check check, Games games) {
        Excerpt excerpt = new Excerpt(games.sources);
        failed.forEach(each -> excerpt.add(expected.diffOf(withPlaces(each, games))));
        List<Diagnosis> diagnoses = failed.stream().map(expected::diagnose).collect(Collectors.toList());
        List<Text> lines = new ArrayList<>(List.of(diagnoses.get(0).symptom));
        lines.addAll(excerpt.lines);
        return Finding.fail(lines, excerpt.places).withHints(hintsOf(diagnoses)).withReplay(replay(check));
    }

    // A solution that prints by chance or by the clock may not fail again.
    private Game withPlaces(Game untraced, Games games) {
        Game traced = games.traced(untraced);
        if (expected.isMetBy(traced)) {
            return untraced;
        }
        return traced;
    }

    private static List<Text> hintsOf(List<Diagnosis> diagnoses) {
        return diagnoses.stream().flatMap(each -> each.hints.stream()).distinct().collect(Collectors.toList());
    }

    private Replay replay(Check check) {
        return new Replay(game.script.bridge(), game.script.lines(), Excerpt.whole(expected.diffOf(game)),
                TestClass.sourceOf(check, expected.testsOf(game)));
    }
}
