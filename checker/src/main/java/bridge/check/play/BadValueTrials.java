package bridge.check.play;

import bridge.check.result.Detail;
import bridge.check.result.Location;
import bridge.check.source.Suspect;
import bridge.check.stage.MadeException;
import bridge.check.stage.Script;
import java.util.Comparator;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks for the cause of a game that did not recover from a bad value. The record of the game picks the suspects that
 * the value met, and the first whose repair lets the game recover is the cause.
 */
final class BadValueTrials {

    private static final int MOST_OF_A_KIND = 3;

    private final PlayedGame game;
    private final PlayedGames games;
    private final Recovery recovery;
    /** How many lines had been read with the bad one. */
    private final int inputsRead;

    /** The game should have a record of its exceptions. */
    BadValueTrials(PlayedGame game, PlayedGames games, int inputsRead) {
        this.game = game;
        this.games = games;
        this.recovery = new Recovery(games);
        this.inputsRead = inputsRead;
    }

    // A catch inside a new loop would also hide most other faults, so their own repairs are tried first.
    Optional<Cause> cause() {
        return alone(inTheAskingAgain()).or(() -> alone(failingToRefuse()))
                .or(() -> alone(silentCatches())).or(() -> alone(loopsFor(game)))
                .or(() -> alone(lookups()))
                .or(() -> withALoop(Stream.concat(failingToRefuse(), lookups())));
    }

    private Stream<Suspect> inTheAskingAgain() {
        Stream<Suspect> dropped = games.suspectsAlong(game.placeOfRead(inputsRead), Suspect.Kind.DROPPED_ANSWER);
        return Stream.concat(along(Suspect.Kind.OTHER_CATCH, made -> made.isA(IllegalArgumentException.class)),
                dropped.limit(MOST_OF_A_KIND));
    }

    private Stream<Suspect> failingToRefuse() {
        String value = game.script.line(inputsRead - 1);
        return Stream.of(
                games.sources.suspects(Suspect.Kind.SEPARATOR_IN_CLASS).stream().filter(in -> in.type().equals(value)),
                along(Suspect.Kind.UNTHROWN_EXCEPTION, made -> true),
                along(Suspect.Kind.BARE_CONVERSION, this::isUntoldNumberFormat).filter(any -> readsOn()),
                along(Suspect.Kind.SWALLOWING_CATCH, made -> made.isA(IllegalArgumentException.class))
                        .filter(clause -> !lacksOnlyTheErrorLine() && !holdsTheRead(clause)),
                games.sources.suspects(Suspect.Kind.ALWAYS_TRUE).stream(),
                games.sources.suspects(Suspect.Kind.STRINGS_BY_IDENTITY).stream()
        ).flatMap(suspects -> suspects.limit(MOST_OF_A_KIND));
    }

    private Stream<Suspect> silentCatches() {
        return along(Suspect.Kind.SILENT_CATCH, this::isUntoldNumberFormat).filter(any -> lacksOnlyTheErrorLine());
    }

    private Stream<Suspect> lookups() {
        Stream<Suspect> throwing =
                along(Suspect.Kind.THROWING_LOOKUP, made -> !made.isA(IllegalArgumentException.class));
        if (game.exceptionsAt(inputsRead).stream().anyMatch(made -> !made.isA(NullPointerException.class))) {
            return throwing;
        }
        return games.sources.suspects(Suspect.Kind.NULL_LOOKUP).stream().limit(2 * MOST_OF_A_KIND);
    }

    /** Returns the loops that would hold both the read and the exception that refuses its value, best first. */
    private Stream<Suspect> loopsFor(PlayedGame played) {
        // A format that cannot be printed is an IllegalArgumentException too, but it refuses nothing.
        if (lacksOnlyTheErrorLine()
                || played.exceptionsAt(inputsRead).stream().anyMatch(made -> made.isA(IllegalFormatException.class))) {
            return Stream.empty();
        }
        List<Suspect> innermostFirst = games.suspectsAlong(played.placeOfRead(inputsRead - 1),
                Suspect.Kind.READ_WITHOUT_LOOP).filter(loop -> holdsARefusal(loop, played, inputsRead))
                .collect(Collectors.toList());
        return Stream.concat(widestFirst(innermostFirst).limit(2), innermostFirst.stream().limit(2)).distinct();
    }

    // Other bad values may be refused a line later, and one loop should serve them all.
    private Stream<Suspect> widestFirst(List<Suspect> loops) {
        List<Script> others = Question.askedAt(game.firstBadLine(), game.script).withEachCommonBadValue();
        return loops.stream().sorted(Comparator.comparingLong(loop -> -others.stream().map(games::recordedIfInTime)
                .flatMap(Optional::stream).filter(other -> holdsARefusal(loop, other, other.firstBadLine() + 1))
                .count()));
    }

    private static boolean holdsARefusal(Suspect loop, PlayedGame played, int inputsRead) {
        return played.exceptionsAt(inputsRead).stream().filter(made -> made.isA(IllegalArgumentException.class))
                .flatMap(made -> made.place().stream()).flatMap(Location::withCallers).anyMatch(loop::covers);
    }

    private Optional<Cause> alone(Stream<Suspect> suspects) {
        return firstThatWorks(suspects.map(suspect -> new Cause(List.of(suspect)))).map(this::withTheConversion);
    }

    // A catch may be far from the conversion whose exception it swallows.
    private Cause withTheConversion(Cause cause) {
        Suspect.Kind kind = cause.repair.get(0).kind();
        if (kind == Suspect.Kind.SWALLOWING_CATCH || kind == Suspect.Kind.SILENT_CATCH) {
            game.exceptionsAt(inputsRead).stream().filter(made -> made.isA(NumberFormatException.class)).limit(1)
                    .flatMap(made -> made.place().stream()).forEach(at -> cause.evidence.add(0, Detail.Kind.AT.of(at)));
        }
        return cause;
    }

    private Optional<Cause> withALoop(Stream<Suspect> suspects) {
        return suspects.map(suspect -> firstThatWorks(games.repaired(game, List.of(suspect)).stream()
                        .flatMap(this::loopsFor).map(loop -> new Cause(List.of(loop)).needing(suspect))))
                .flatMap(Optional::stream).findFirst();
    }

    private Optional<Cause> firstThatWorks(Stream<Cause> causes) {
        return causes.filter(cause -> games.repaired(game, cause.repair).filter(recovery::isMetBy).isPresent())
                .findFirst();
    }

    /** Returns the suspects on the way to the exceptions that the bad value raised. */
    private Stream<Suspect> along(Suspect.Kind kind, Predicate<MadeException> wanted) {
        return game.exceptionsAt(inputsRead).stream().filter(wanted)
                .flatMap(made -> games.suspectsAlong(made.place(), kind)).distinct().limit(MOST_OF_A_KIND);
    }

    private boolean isUntoldNumberFormat(MadeException made) {
        return made.isA(NumberFormatException.class)
                && game.replyAt(inputsRead).noneMatch(line -> line.text.contains(ErrorLine.START));
    }

    private boolean readsOn() {
        return game.outcome.typed() > inputsRead;
    }

    private boolean lacksOnlyTheErrorLine() {
        return recovery.playsOn(game);
    }

    // Such a catch is where a loop is missing, if anything is.
    private boolean holdsTheRead(Suspect clause) {
        return !readsOn() && game.placeOfRead(inputsRead - 1).stream().flatMap(Location::withCallers)
                .anyMatch(clause::covers);
    }
}
