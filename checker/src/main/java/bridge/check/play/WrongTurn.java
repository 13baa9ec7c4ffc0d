package bridge.check.play;

import bridge.check.source.Suspect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Looks for the cause of a game on valid input whose maps, verdict or count go wrong. */
final class WrongTurn {

    private static final int ALL_RIGHT = Integer.MAX_VALUE;
    private static final int UNTRIED = -1;
    private static final int MOST_COMPARISONS = 16;
    private static final int MOST_STATEMENTS = 3;

    private final PlayedGame game;
    private final PlayedGames games;
    private final int rightSoFar;

    /** The game should be a traced one. */
    WrongTurn(PlayedGame game, PlayedGames games) {
        this.game = game;
        this.games = games;
        this.rightSoFar = rightStepsOf(game);
    }

    Optional<Cause> cause() {
        if (rightSoFar == ALL_RIGHT || game.ignoresRandoms()) {
            return Optional.empty();
        }
        return redraw().or(() -> conditions(Suspect.Kind.STRINGS_BY_IDENTITY))
                .or(() -> conditions(Suspect.Kind.ALWAYS_TRUE));
    }

    private Optional<Cause> redraw() {
        return games.suspectsAlong(game.outcome.redraw(), Suspect.Kind.REDRAW)
                .limit(MOST_STATEMENTS).map(List::of).filter(repair -> rightStepsAfter(repair) == ALL_RIGHT)
                .findFirst().map(Cause::new);
    }

    // One game may pass through several wrong conditions. So all are repaired, and then each line is put back in turn.
    private Optional<Cause> conditions(Suspect.Kind kind) {
        List<Suspect> all = games.sources.suspects(kind);
        if (all.isEmpty() || all.size() > MOST_COMPARISONS || rightStepsAfter(all) <= rightSoFar) {
            return Optional.empty();
        }
        List<Suspect> needed = new ArrayList<>(all);
        if (!all.stream().allMatch(suspect -> putBackIfHarmless(suspect, needed))) {
            return Optional.empty();
        }
        return Optional.of(new Cause(needed));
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
        return games.repaired(game, repair).map(WrongTurn::rightStepsOf).orElse(UNTRIED);
    }

    private static List<Suspect> besideTheLineOf(Suspect suspect, List<Suspect> suspects) {
        return suspects.stream().filter(other -> !other.place().fileAndLine().equals(suspect.place().fileAndLine()))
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
