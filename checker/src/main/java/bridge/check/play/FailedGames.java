package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Replay;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Games that did not meet an expectation. The first is the one to replay; the others may show more. */
final class FailedGames {

    final PlayedGame game;

    private final List<PlayedGame> failed;
    private final Expectation expected;

    FailedGames(PlayedGame game, Expectation expected) {
        this(List.of(game), expected);
    }

    FailedGames(List<PlayedGame> failed, Expectation expected) {
        this.game = failed.get(0);
        this.failed = failed;
        this.expected = expected;
    }

    Finding finding(Check check, PlayedGames games) {
        Excerpt excerpt = new Excerpt(games.sources);
        failed.forEach(each -> excerpt.add(expected.diffOf(withPlaces(each, games))));
        List<Text> lines = new ArrayList<>(List.of(expected.headlineOf(game)));
        lines.addAll(excerpt.lines);
        return Finding.fail(lines, excerpt.places).withHints(hints()).withReplay(replay(check));
    }

    // A solution that prints by chance or by the clock may not fail again.
    private PlayedGame withPlaces(PlayedGame untraced, PlayedGames games) {
        PlayedGame traced = games.traced(untraced);
        if (expected.isMetBy(traced)) {
            return untraced;
        }
        return traced;
    }

    private List<Text> hints() {
        return failed.stream().map(expected::hintsFor).flatMap(List::stream).distinct().collect(Collectors.toList());
    }

    private Replay replay(Check check) {
        return new Replay(game.script.bridge(), game.script.lines(), Excerpt.whole(expected.diffOf(game)),
                ReplayWriter.testClass(check, expected.testsOf(game)));
    }
}
