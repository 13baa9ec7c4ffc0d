package bridge.check.causes;

import bridge.check.expectation.SameAsReference;
import bridge.check.mistakes.AlwaysTrue;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.OffByOne;
import bridge.check.mistakes.Redraw;
import bridge.check.mistakes.StringsByIdentity;
import bridge.check.mistakes.Suspect;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for the cause of a game on valid input whose maps, verdict or count go wrong. */
public final class WrongPlayCauseFinder {

    private static final int ALL_RIGHT = Integer.MAX_VALUE;
    private static final int UNTRIED = -1;
    private static final int MOST_COMPARISONS = 16;
    private static final int MOST_STATEMENTS = 3;

    private final PlayedGame game;
    private final Repair start;
    private final int rightSoFar;

    private WrongPlayCauseFinder(PlayedGame game, Repair start) {
        this.game = game;
        this.start = start;
        this.rightSoFar = rightStepsOf(game);
    }

    /** The game should be a traced one. */
    public static Optional<Cause> causeOf(PlayedGame game, RepairTrials trials) {
        if (rightStepsOf(game) == ALL_RIGHT || game.ignoresRandoms()) {
            return Optional.empty();
        }
        return trials.prove(game.scenario, (start, allowed) -> {
            WrongPlayCauseFinder finder = new WrongPlayCauseFinder(game, start);
            return finder.redraw().filter(allowed).or(() -> finder.conditions(StringsByIdentity.class).filter(allowed))
                    .or(() -> finder.conditions(AlwaysTrue.class).filter(allowed))
                    .or(() -> finder.bound().filter(allowed));
        });
    }

    private Optional<Repair> redraw() {
        return firstThatIsEnough(start.version.suspects.along(game.outcome.redraw(), Redraw.class));
    }

    private Optional<Repair> bound() {
        return firstThatIsEnough(start.version.suspects.of(OffByOne.class).stream());
    }

    private Optional<Repair> firstThatIsEnough(Stream<Suspect> suspects) {
        return suspects.limit(MOST_STATEMENTS).map(List::of).filter(repair -> rightStepsAfter(repair) == ALL_RIGHT)
                .findFirst().flatMap(repair -> start.then(repair, Map.of()));
    }

    // One game may pass through several wrong conditions. So all are repaired, and then each line is put back in turn.
    private Optional<Repair> conditions(Class<? extends MistakePattern> kind) {
        List<Suspect> all = start.version.suspects.of(kind);
        if (all.isEmpty() || all.size() > MOST_COMPARISONS || rightStepsAfter(all) <= rightSoFar) {
            return Optional.empty();
        }
        List<Suspect> needed = new ArrayList<>(all);
        if (!all.stream().allMatch(suspect -> putBackIfHarmless(suspect, needed))) {
            return Optional.empty();
        }
        return start.then(needed, Map.of());
    }

    /** Returns false if that could not be tried, so that nothing is known of the suspect. */
    private boolean putBackIfHarmless(Suspect suspect, List<Suspect> needed) {
        List<Suspect> others = besideTheLineOf(suspect, needed);
        int withoutIt = rightStepsAfter(others);
        if (withoutIt >= rightStepsAfter(needed)) {
            needed.retainAll(others);
        }
        return withoutIt != UNTRIED;
    }

    private int rightStepsAfter(List<Suspect> repair) {
        if (repair.isEmpty()) {
            return rightSoFar;
        }
        return start.then(repair, Map.of()).flatMap(repaired -> repaired.version.games.replay(game))
                .map(WrongPlayCauseFinder::rightStepsOf).orElse(UNTRIED);
    }

    private static List<Suspect> besideTheLineOf(Suspect suspect, List<Suspect> suspects) {
        return suspects.stream().filter(other -> !other.place.fileAndLine().equals(suspect.place.fileAndLine()))
                .collect(Collectors.toList());
    }

    /** Counts the lines read and the facts shown before the first that is wrong. */
    private static int rightStepsOf(PlayedGame game) {
        List<Row> rows = SameAsReference.RESULT.diffOf(game).rows;
        if (game.isComplete() && rows.stream().noneMatch(Row::differs)) {
            return ALL_RIGHT;
        }
        return (int) rows.stream().takeWhile(row -> !row.differs())
                .filter(row -> row.kind == Row.Kind.TYPED || !row.expected.isEmpty()).count();
    }
}
