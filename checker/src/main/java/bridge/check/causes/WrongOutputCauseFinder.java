package bridge.check.causes;

import bridge.check.expectation.GameHints;
import bridge.check.expectation.SameAsReference;
import bridge.check.games.PlainGames;
import bridge.check.mistakes.MisspeltLiteral;
import bridge.check.mistakes.StrayPrint;
import bridge.check.mistakes.Suspect;
import bridge.check.proofs.KeptLinesProof;
import bridge.check.proofs.StepProof;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.Scenario;
import bridge.check.recording.Script;
import bridge.check.transcript.Diff;
import bridge.check.transcript.Hunk;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for the misspelt literals and the stray prints behind the lines of the example games that differ. */
public final class WrongOutputCauseFinder {

    private static final List<Script> EXAMPLES = List.of(PlainGames.QUIT, PlainGames.WIN_AFTER_RETRY);
    private static final int MOST_CHANGES = 8;
    private static final int MOST_FOR_A_LINE = 3;

    private final Predicate<Repair> allowed;
    /** The differences for which nothing worked. */
    private final Set<Object> givenUp = new HashSet<>();

    private WrongOutputCauseFinder(Predicate<Repair> allowed) {
        this.allowed = allowed;
    }

    /** A wrong turn comes first, since it makes many lines differ. */
    public static Optional<Cause> causeOf(PlayedGame game, RepairTrials trials) {
        return WrongPlayCauseFinder.causeOf(game, trials).or(() -> Optional.of(game)
                .filter(played -> played.outcome.leavesJvmUsable() && !played.isGarbled() && !played.ignoresRandoms())
                .flatMap(played -> trials.prove(EXAMPLES,
                        (start, allowed) -> new WrongOutputCauseFinder(allowed).all(start, MOST_CHANGES))));
    }

    private Optional<Repair> all(Repair base, int changesLeft) {
        if (changesLeft == 0) {
            return Optional.empty();
        }
        return diffsOf(base.version).map(diff -> firstIn(diff, base)).flatMap(Optional::stream).findFirst()
                .map(next -> all(next, changesLeft - 1).orElse(next));
    }

    private Optional<Repair> firstIn(Diff diff, Repair base) {
        return diff.hunks.stream().filter(hunk -> !diff.followsTheParting(hunk) && !givenUp.contains(hunk.kind()))
                .flatMap(hunk -> repairOf(hunk, diff, base).stream()).findFirst();
    }

    private Optional<Repair> repairOf(Hunk hunk, Diff diff, Repair base) {
        List<String> before = differencesOf(base.version);
        Optional<Repair> repair = Stream.concat(corrections(hunk, base), removals(hunk, diff, base))
                .flatMap(Optional::stream)
                .filter(next -> isProperPart(differencesOf(next.version), before)).filter(allowed).findFirst();
        if (repair.isEmpty()) {
            givenUp.add(hunk.kind());
        }
        return repair;
    }

    // Only a line that says the same in other letters is misspelt.
    private static Stream<Optional<Repair>> corrections(Hunk hunk, Repair base) {
        if (hunk.first.kind != Row.Kind.CHANGED || hunk.changesFacts() || hunk.runsOn()) {
            return Stream.empty();
        }
        return MisspeltLiteral.corrections(base.version.suspects, hunk.first.expected, hunk.first.printed)
                .limit(MOST_FOR_A_LINE).map(right -> base.thenAt(List.of(right.getKey()), right.getValue(),
                        blameFor(right.getKey(), hunk)))
                .map(repair -> repair.filter(
                        next -> new StepProof(base.version.games, next.version.games).showsNoLineChangedInVain()));
    }

    private static Change blameFor(Suspect literal, Hunk hunk) {
        if (hunk.first.differsOnlyInComposition()) {
            return new Change(literal, literal.place, GameHints.DECOMPOSED, "");
        }
        return new Change(literal);
    }

    // A line in the place of a missing one may be that line in other words.
    private static Stream<Optional<Repair>> removals(Hunk hunk, Diff diff, Repair base) {
        boolean standsIn = diff.rows.stream()
                .anyMatch(row -> row.kind == Row.Kind.MISSING && row.inputsRead == hunk.first.inputsRead);
        if (hunk.first.kind != Row.Kind.EXTRA || hunk.lineKind == LineKind.ERROR || standsIn
                || isMissed(hunk.first.printed, base.version)) {
            return Stream.empty();
        }
        return base.version.suspects.along(hunk.first.place, StrayPrint.class).limit(MOST_FOR_A_LINE)
                .sorted(Comparator.comparingInt(print -> print.weight)).map(print -> removal(print, base));
    }

    private static Optional<Repair> removal(Suspect print, Repair base) {
        return base.then(List.of(print), Map.of())
                .map(next -> next.safeOnlyIf(new KeptLinesProof(base.version.games, next.version.games).holds()));
    }

    // A line that either example lacks is printed at the wrong moment, and must stay.
    private static boolean isMissed(String line, Version version) {
        return diffsOf(version).flatMap(diff -> diff.rows.stream())
                .anyMatch(row -> row.kind == Row.Kind.MISSING && row.expected.equals(line));
    }

    private static boolean isProperPart(List<String> after, List<String> before) {
        List<String> left = new ArrayList<>(before);
        return after.stream().allMatch(left::remove) && !left.isEmpty();
    }

    /** What is printed in place of a line may differ from run to run, so it is left out. */
    private static List<String> differencesOf(Version version) {
        return diffsOf(version).flatMap(diff -> Stream.concat(
                diff.rows.stream().filter(Row::differs).map(row -> row.kind + " " + row.inputsRead + row.expected),
                Stream.of(diff.game).filter(game -> !game.isComplete()).map(game -> "end " + game.outcome.typed()))
                .map(difference -> diff.game.script + difference)).collect(Collectors.toList());
    }

    private static Stream<Diff> diffsOf(Version version) {
        return EXAMPLES.stream().map(script -> version.games.play(new Scenario(EntryPoint.MAIN, script).traced()))
                .map(steps -> SameAsReference.LINES.diffOf(steps.get(0)));
    }
}
