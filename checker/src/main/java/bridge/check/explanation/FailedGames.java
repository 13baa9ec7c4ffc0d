package bridge.check.explanation;

import bridge.check.causes.Cause;
import bridge.check.causes.RepairTrials;
import bridge.check.causes.UnflushedWriterCauseFinder;
import bridge.check.expectation.Expectation;
import bridge.check.expectation.GameHints;
import bridge.check.expectation.ReplayWriter;
import bridge.check.expectation.SameAsReference;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Replay;
import bridge.check.transcript.Diff;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Games that did not meet an expectation. The first is the one to replay; the others may show more. */
public final class FailedGames {

    private static final Text ENCODING = new Text(
            "The course's build reads sources as UTF-8, and a printed text is in another encoding. Save them as UTF-8.",
            "과제의 빌드는 소스를 UTF-8로 읽는데 다른 인코딩으로 저장되어 한글이 깨집니다. UTF-8로 저장해주세요.");
    private static final Text CLOSED = new Text(
            "System.out gets closed, so all later output is lost. Call flush() in place of close(), and keep a writer"
                    + " on System.out out of try (...).",
            "System.out이 닫혀서 그 뒤의 출력이 모두 사라집니다. close() 대신 flush()를 호출하고, System.out을 감싼"
                    + " Writer는 try (...) 안에서 만들지 마세요.");

    public final PlayedGame game;

    private final List<PlayedGame> failed;
    private final Expectation expected;
    private BiFunction<PlayedGame, RepairTrials, Optional<Cause>> finder = (traced, trials) -> Optional.empty();

    public FailedGames(PlayedGame game, Expectation expected) {
        this(List.of(game), expected);
    }

    public FailedGames(List<PlayedGame> failed, Expectation expected) {
        this.game = failed.get(0);
        this.failed = failed;
        this.expected = expected;
    }

    public static Optional<FailedGames> ifUnmet(Expectation expected, PlayedGame game) {
        if (expected.isMetBy(game)) {
            return Optional.empty();
        }
        return Optional.of(new FailedGames(game, expected));
    }

    public FailedGames explainedBy(BiFunction<PlayedGame, RepairTrials, Optional<Cause>> causeFinder) {
        finder = causeFinder;
        return this;
    }

    public Finding finding(CheckId check, GameEvidence evidence) {
        return finding(check, evidence, hints());
    }

    /** The hints are given only where no reason is found. */
    Finding finding(CheckId check, GameEvidence evidence, List<Text> hints) {
        return withClosedOutput(check, evidence).or(() -> withUnflushedWriter(check, evidence))
                .or(() -> withCause(check, evidence, finder))
                .or(() -> withEncoding(check, evidence))
                .or(() -> DoubleRead.in(withPlaces(game, evidence), evidence.games)
                        .map(reads -> findingAt(check, evidence, reads).withHints(List.of(DoubleRead.HINT))))
                .orElseGet(() -> findingBecause(check, evidence, hints));
    }

    private Finding finding(CheckId check, Excerpt excerpt) {
        Finding finding = Finding.failShowing(expected.headlineOf(game), excerpt.lines)
                .withRemedies(remedy -> remedy.withReplay(replay(check)));
        if (failed.stream().anyMatch(expected::isInWrongForm)) {
            return finding.inWrongForm();
        }
        return finding;
    }

    /** For a failure whose reason the check itself has found out. */
    Finding findingBecause(CheckId check, GameEvidence evidence, List<Text> reasons) {
        List<Diff> diffs = tracedDiffs(evidence);
        return finding(check, new Excerpt(evidence, diffs, List.of(), expected == SameAsReference.BYTES))
                .withHints(besideTheEndings(diffs, reasons.stream()));
    }

    /** Whatever else is said, an exception that ends a game has its hint, unless it is known to follow from that. */
    private static List<Text> besideTheEndings(List<Diff> diffs, Stream<Text> hints) {
        return Stream.concat(diffs.stream().filter(diff -> diff.showsEnding() && !diff.endingExplained)
                .flatMap(diff -> diff.game.outcome.stop().meaning().stream()), hints).distinct()
                .collect(Collectors.toList());
    }

    /** For a failure that comes from some lines, far from those that printed. */
    Finding findingAt(CheckId check, GameEvidence evidence, List<Detail> lines) {
        List<Diff> diffs = tracedDiffs(evidence);
        diffs.forEach(Diff::explainAll);
        return finding(check, new Excerpt(evidence, diffs, lines, false));
    }

    // A resource is closed at the end of its block, and the line to change is at its start.
    private Optional<Finding> withClosedOutput(CheckId check, GameEvidence evidence) {
        return game.outcome.closedOutput().map(closed -> evidence.source.streams.openedFor(closed))
                .map(place -> findingAt(check, evidence, List.of(Detail.Kind.CAUSE.of(place)))
                        .withHints(List.of(CLOSED)));
    }

    private Optional<Finding> withUnflushedWriter(CheckId check, GameEvidence evidence) {
        if (!evidence.mayBufferOutput) {
            return Optional.empty();
        }
        return withCause(check, evidence, UnflushedWriterCauseFinder::causeOf);
    }

    private Optional<Finding> withCause(CheckId check, GameEvidence evidence,
            BiFunction<PlayedGame, RepairTrials, Optional<Cause>> causeFinder) {
        List<Diff> diffs = tracedDiffs(evidence);
        return diffs.stream().map(diff -> causeFinder.apply(diff.game, evidence.trials)).flatMap(Optional::stream)
                .findFirst()
                .filter(cause -> explainsAny(cause, diffs))
                .map(cause -> finding(check, new Excerpt(evidence, diffs, cause.evidence, false))
                        .withHints(hintsBeside(cause, diffs)).withRemedies(remedy -> remedy.withPatch(cause.patch)));
    }

    private boolean explainsAny(Cause cause, List<Diff> diffs) {
        for (Diff diff : diffs) {
            cause.replay(diff.game).ifPresent(repaired -> explain(diff, repaired));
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
        return besideTheEndings(diffs, Stream.concat(cause.hintsFor(diffs.get(0).game).stream(),
                diffs.stream().map(GameHints::hintsForHunks).flatMap(List::stream)));
    }

    // The run shows it, but no repair of one line proves it.
    private Optional<Finding> withEncoding(CheckId check, GameEvidence evidence) {
        if (!game.isGarbled()) {
            return Optional.empty();
        }
        return evidence.literals.garbledLiterals().stream().findFirst()
                .map(literal -> findingAt(check, evidence, List.of(Detail.Kind.AT.of(literal)))
                        .withHints(List.of(ENCODING)));
    }

    private List<Diff> tracedDiffs(GameEvidence evidence) {
        return failed.stream().map(each -> expected.diffOf(withPlaces(each, evidence))).collect(Collectors.toList());
    }

    // A solution that prints by chance or by the clock may not fail again.
    private PlayedGame withPlaces(PlayedGame untraced, GameEvidence evidence) {
        PlayedGame traced = evidence.games.traced(untraced);
        if (expected.isMetBy(traced)) {
            return untraced;
        }
        return traced;
    }

    private List<Text> hints() {
        return failed.stream().map(expected::hintsFor).flatMap(List::stream).distinct().collect(Collectors.toList());
    }

    private Replay replay(CheckId check) {
        return new Replay(game.script.bridge(), game.script.lines(),
                ReplayWriter.testClass(check, expected.testsOf(game)), Excerpt.whole(expected.diffOf(game)));
    }
}
