package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Replay;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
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
        return finding(check, games, hints());
    }

    /** The hints are given only where no cause is found. */
    Finding finding(Check check, PlayedGames games, List<Text> hints) {
        List<Diff> diffs = tracedDiffs(games);
        Optional<Cause> cause = causeOf(diffs, games);
        return finding(check, new Excerpt(games.sources, diffs, cause))
                .withHints(cause.map(found -> List.of(found.hint)).orElse(hints));
    }

    private Finding finding(Check check, Excerpt excerpt) {
        Finding finding = Finding.failShowing(expected.headlineOf(game), excerpt.lines).withReplay(replay(check));
        if (failed.stream().anyMatch(expected::isInWrongForm)) {
            return finding.inWrongForm();
        }
        return finding;
    }

    /** For a failure whose reason the check itself has found out. */
    Finding findingBecause(Check check, PlayedGames games, Text reason) {
        Excerpt excerpt = new Excerpt(games.sources, tracedDiffs(games), Optional.empty());
        return finding(check, excerpt).withHints(List.of(reason));
    }

    private List<Diff> tracedDiffs(PlayedGames games) {
        return failed.stream().map(each -> expected.diffOf(withPlaces(each, games))).collect(Collectors.toList());
    }

    private Optional<Cause> causeOf(List<Diff> diffs, PlayedGames games) {
        if (!expected.isAboutTheRules()) {
            return Optional.empty();
        }
        return diffs.stream().flatMap(diff -> Cause.of(diff, games).stream()).findFirst();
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
        return new Replay(game.script.bridge(), game.script.lines(),
                ReplayWriter.testClass(check, expected.testsOf(game)), Excerpt.whole(expected.diffOf(game)));
    }
}
