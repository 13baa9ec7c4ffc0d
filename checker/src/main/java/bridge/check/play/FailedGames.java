package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Detail;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.result.Replay;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Games that did not meet an expectation. The first is the one to replay; the others may show more. */
final class FailedGames {

    private static final Text ENCODING = new Text(
            "The course's build reads sources as UTF-8, and this text is in another encoding. Save them as UTF-8.",
            "과제의 빌드는 소스를 UTF-8로 읽는데 다른 인코딩으로 저장되어 한글이 깨집니다. UTF-8로 저장해주세요.");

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

    /** The hints are given only where no reason is found. */
    Finding finding(Check check, PlayedGames games, List<Text> hints) {
        return withCause(check, games).or(() -> withEncoding(check, games)).orElseGet(
                () -> finding(check, new Excerpt(games.sources, tracedDiffs(games), List.of())).withHints(hints));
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
        return finding(check, new Excerpt(games.sources, tracedDiffs(games), List.of())).withHints(List.of(reason));
    }

    /** For a failure that comes from one place, far from those that printed. */
    Finding findingAt(Check check, PlayedGames games, Location place) {
        List<Diff> diffs = tracedDiffs(games);
        diffs.forEach(Diff::explainAll);
        return finding(check, new Excerpt(games.sources, diffs, List.of(Detail.Kind.AT.of(place))));
    }

    private Optional<Finding> withCause(Check check, PlayedGames games) {
        List<Diff> diffs = tracedDiffs(games);
        return diffs.stream().map(diff -> expected.causeOf(diff.game, games)).flatMap(Optional::stream).findFirst()
                .filter(cause -> explainsAny(cause, diffs, games))
                .map(cause -> finding(check, new Excerpt(games.sources, diffs, cause.evidence))
                        .withHints(hintsBeside(cause, diffs)));
    }

    private boolean explainsAny(Cause cause, List<Diff> diffs, PlayedGames games) {
        for (Diff diff : diffs) {
            games.repaired(diff.game, cause.repair).ifPresent(repaired -> explain(diff, repaired));
        }
        return diffs.stream().anyMatch(Diff::isPartlyExplained);
    }

    private void explain(Diff diff, PlayedGame repaired) {
        if (expected.isMetBy(repaired)) {
            diff.explainAll();
            return;
        }
        diff.explainWhatIsNotIn(expected.diffOf(repaired));
    }

    private static List<Text> hintsBeside(Cause cause, List<Diff> diffs) {
        return Stream.concat(cause.hints.stream(), diffs.stream().map(Hint::hintsForHunks).flatMap(List::stream))
                .distinct().collect(Collectors.toList());
    }

    // The run shows it, but no repair of one line proves it.
    private Optional<Finding> withEncoding(Check check, PlayedGames games) {
        if (!game.isGarbled()) {
            return Optional.empty();
        }
        return games.sources.garbledLiteral()
                .map(literal -> findingAt(check, games, literal).withHints(List.of(ENCODING)));
    }

    private List<Diff> tracedDiffs(PlayedGames games) {
        return failed.stream().map(each -> expected.diffOf(withPlaces(each, games))).collect(Collectors.toList());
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
