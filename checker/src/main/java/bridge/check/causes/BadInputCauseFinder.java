package bridge.check.causes;

import bridge.check.expectation.BadInputWords;
import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.games.Question;
import bridge.check.mistakes.AlwaysTrue;
import bridge.check.mistakes.BareConversion;
import bridge.check.mistakes.DroppedAnswer;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.NullLookup;
import bridge.check.mistakes.OtherCatch;
import bridge.check.mistakes.ReadWithoutLoop;
import bridge.check.mistakes.SeparatorInClass;
import bridge.check.mistakes.SilentCatch;
import bridge.check.mistakes.StringsByIdentity;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.SwallowingCatch;
import bridge.check.mistakes.ThrowingLookup;
import bridge.check.mistakes.UnthrownException;
import bridge.check.recording.MadeException;
import bridge.check.recording.Script;
import bridge.check.transcript.BadLines;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.PlayedGame;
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
public final class BadInputCauseFinder {

    private static final int MOST_OF_A_KIND = 3;

    private final PlayedGame game;
    private final RecoversFromBadInput recovery;
    /** How many lines had been read with the bad one. */
    private final int inputsRead;
    private final RepairTrials trials;

    private BadInputCauseFinder(PlayedGame recorded, RepairTrials trials) {
        this.game = recorded;
        this.trials = trials;
        this.recovery = new RecoversFromBadInput(trials.games);
        this.inputsRead = BadLines.firstUnrefused(recorded).orElse(recorded.firstBadLine() + 1);
    }

    // A game that hangs costs seconds each time.
    public static Optional<Cause> causeOf(PlayedGame game, RepairTrials trials) {
        if (!game.hasReadABadLine() || !game.outcome.leavesJvmUsable()) {
            return Optional.empty();
        }
        return trials.games.recordedIfInTime(game.script).map(again -> new BadInputCauseFinder(again, trials))
                .filter(finder -> !finder.recovery.isMetBy(finder.game))
                .flatMap(finder -> finder.cause().map(finder::withTheWrongErrorLine));
    }

    // A catch inside a new loop would also hide most other faults, so their own repairs are tried first.
    private Optional<Cause> cause() {
        return alone(inTheAskingAgain()).or(() -> alone(failingToRefuse()))
                .or(() -> alone(silentCatches())).or(() -> alone(loopsFor(game)))
                .or(() -> alone(lookups()))
                .or(() -> withALoop(Stream.concat(failingToRefuse(), lookups())));
    }

    private Stream<Suspect> inTheAskingAgain() {
        Stream<Suspect> dropped = trials.suspects.along(game.placeOfRead(inputsRead), DroppedAnswer.class);
        return Stream.concat(along(OtherCatch.class, made -> made.isA(IllegalArgumentException.class)),
                dropped.limit(MOST_OF_A_KIND));
    }

    private Stream<Suspect> failingToRefuse() {
        String value = game.script.line(inputsRead - 1);
        return Stream.of(
                trials.suspects.of(SeparatorInClass.class).stream().filter(in -> in.hintArgument.equals(value)),
                along(UnthrownException.class, made -> true),
                along(BareConversion.class, this::isUntoldNumberFormat).filter(any -> readsOn()),
                along(SwallowingCatch.class, made -> made.isA(IllegalArgumentException.class))
                        .filter(clause -> !lacksOnlyTheErrorLine() && !holdsTheRead(clause)),
                trials.suspects.of(AlwaysTrue.class).stream(),
                trials.suspects.of(StringsByIdentity.class).stream()
        ).flatMap(suspects -> suspects.limit(MOST_OF_A_KIND));
    }

    private Stream<Suspect> silentCatches() {
        return along(SilentCatch.class, this::isUntoldNumberFormat).filter(any -> lacksOnlyTheErrorLine());
    }

    private Stream<Suspect> lookups() {
        Stream<Suspect> throwing =
                along(ThrowingLookup.class, made -> !made.isA(IllegalArgumentException.class));
        if (game.exceptionsAt(inputsRead).stream().anyMatch(made -> !made.isA(NullPointerException.class))) {
            return throwing;
        }
        return trials.suspects.of(NullLookup.class).stream().limit(2 * MOST_OF_A_KIND);
    }

    /** Returns the loops that would hold both the read and the exception that refuses its value, best first. */
    private Stream<Suspect> loopsFor(PlayedGame played) {
        // A format that cannot be printed is an IllegalArgumentException too, but it refuses nothing.
        if (lacksOnlyTheErrorLine()
                || played.exceptionsAt(inputsRead).stream().anyMatch(made -> made.isA(IllegalFormatException.class))) {
            return Stream.empty();
        }
        List<Suspect> innermostFirst = trials.suspects.along(played.placeOfRead(inputsRead - 1),
                ReadWithoutLoop.class).filter(loop -> holdsARefusal(loop, played, inputsRead))
                .collect(Collectors.toList());
        return Stream.concat(widestFirst(innermostFirst).limit(2), innermostFirst.stream().limit(2)).distinct();
    }

    // Other bad values may be refused a line later, and one loop should serve them all.
    private Stream<Suspect> widestFirst(List<Suspect> loops) {
        List<Script> others = Question.askedAt(game.firstBadLine(), game.script).withEachCommonBadValue();
        return loops.stream()
                .sorted(Comparator.comparingLong(loop -> -others.stream().map(trials.games::recordedIfInTime)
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
        Class<? extends MistakePattern> kind = cause.repair.get(0).kind;
        if (kind == SwallowingCatch.class || kind == SilentCatch.class) {
            game.exceptionsAt(inputsRead).stream().filter(made -> made.isA(NumberFormatException.class)).limit(1)
                    .flatMap(made -> made.place().stream()).forEach(at -> cause.evidence.add(0, Detail.Kind.AT.of(at)));
        }
        return cause;
    }

    private Optional<Cause> withALoop(Stream<Suspect> suspects) {
        return suspects.map(suspect -> firstThatWorks(trials.repaired(game, List.of(suspect)).stream()
                        .flatMap(this::loopsFor).map(loop -> new Cause(List.of(loop)).needing(suspect))))
                .flatMap(Optional::stream).findFirst();
    }

    private Optional<Cause> firstThatWorks(Stream<Cause> causes) {
        return causes.filter(cause -> trials.repaired(game, cause.repair).filter(recovery::isMetBy).isPresent())
                .findFirst();
    }

    /** Returns the suspects on the way to the exceptions that the bad value raised. */
    private Stream<Suspect> along(Class<? extends MistakePattern> kind, Predicate<MadeException> wanted) {
        return game.exceptionsAt(inputsRead).stream().filter(wanted)
                .flatMap(made -> trials.suspects.along(made.place(), kind)).distinct().limit(MOST_OF_A_KIND);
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

    // The trial's catch prints a right error line, which leaves the solution's own still to be put right.
    private Cause withTheWrongErrorLine(Cause cause) {
        if (cause.addsALoop() && game.replyAt(inputsRead).noneMatch(ErrorLine::is)) {
            game.replyAt(inputsRead).filter(line -> line.text.contains(ErrorLine.START) || line.hasJavaText())
                    .findFirst()
                    .ifPresent(line -> cause.besides(line.place, BadInputWords.hintForReply(inputsRead, game)));
        }
        return cause;
    }
}
