package bridge.check.causes;

import bridge.check.finding.Location;
import bridge.check.mistakes.AlwaysTrue;
import bridge.check.mistakes.BareConversion;
import bridge.check.mistakes.Blank;
import bridge.check.mistakes.DroppedAnswer;
import bridge.check.mistakes.MissingValidation;
import bridge.check.mistakes.MisspeltLiteral;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.NullLookup;
import bridge.check.mistakes.OtherCatch;
import bridge.check.mistakes.PrintedException;
import bridge.check.mistakes.SeparatorInClass;
import bridge.check.mistakes.SilentCatch;
import bridge.check.mistakes.StringsByIdentity;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.Suspects;
import bridge.check.mistakes.SwallowingCatch;
import bridge.check.mistakes.ThrowingLookup;
import bridge.check.mistakes.UnthrownException;
import bridge.check.recording.Script;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.text.Text;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The repairs worth trying for one bad value, in the order of trial. The record of the game picks the suspects. */
final class BadValueRepairs {

    private static final int MOST_OF_A_KIND = 3;

    private final Repair base;
    private final BadValueRun run;
    private final Suspects suspects;

    BadValueRepairs(Repair base, Script script) {
        this.base = base;
        this.run = new BadValueRun(base.version, script);
        this.suspects = base.version.suspects;
    }

    /** Returns the first repair that works, if it is of the kind. */
    Optional<Repair> first(Class<? extends MistakePattern> kind, Predicate<Repair> works) {
        return inOrder().stream().flatMap(Supplier::get).flatMap(Optional::stream).filter(works).findFirst()
                .filter(repair -> kind.isAssignableFrom(repair.kind));
    }

    // A catch inside a new loop would also hide most other faults, so their own repairs are tried first.
    private List<Supplier<Stream<Optional<Repair>>>> inOrder() {
        return List.of(() -> alone(otherCatches()), () -> alone(droppedAnswers()), () -> alone(separators()),
                () -> alone(unthrownExceptions()), () -> alone(conversions()), this::misspeltErrorMarks,
                () -> alone(wrongErrorLines()), () -> alone(silentCatches()), () -> alone(wrongConditions()),
                () -> alone(swallowingCatches()), () -> loops(LoopChoice::blameFor), () -> alone(lookups()),
                () -> beforeALoop(unthrownExceptions()), () -> beforeALoop(separators()),
                () -> beforeALoop(swallowingCatches()), () -> beforeALoop(lookups()),
                () -> alone(validations()), () -> beforeALoop(validations()));
    }

    private Stream<Suspect> otherCatches() {
        return run.along(OtherCatch.class, made -> made.isA(IllegalArgumentException.class));
    }

    private Stream<Suspect> droppedAnswers() {
        return suspects.along(run.nextRead(), DroppedAnswer.class);
    }

    private Stream<Suspect> separators() {
        return suspects.of(SeparatorInClass.class).stream().filter(literal -> literal.subject.equals(run.value()));
    }

    private Stream<Suspect> unthrownExceptions() {
        return run.along(UnthrownException.class, made -> true);
    }

    private Stream<Suspect> conversions() {
        return run.along(BareConversion.class, made -> made.isA(NumberFormatException.class) && made.isJavasOwn())
                .filter(any -> run.lacksOnlyTheErrorLine() && run.complaints().anyMatch(Line::hasJavaText));
    }

    private Stream<Suspect> wrongErrorLines() {
        return run.complaints().filter(any -> run.lacksOnlyTheErrorLine())
                .flatMap(line -> suspects.along(line.place, PrintedException.class)).distinct();
    }

    private Stream<Optional<Repair>> misspeltErrorMarks() {
        return run.complaints().filter(line -> run.lacksOnlyTheErrorLine() && !ErrorLine.is(line))
                .flatMap(line -> MisspeltLiteral.corrections(suspects,
                        line.text.replaceFirst("(?i)^.*?\\[? ?error ?]?", ErrorLine.START), line.text)
                        .filter(right -> right.getKey().subject.toLowerCase(Locale.ROOT).contains("error")))
                .limit(MOST_OF_A_KIND).map(right -> base.thenAt(right.getKey(), right.getValue(),
                        Map.entry(right.getKey().place, MisspeltLiteral.ERROR_MARK)));
    }

    private Stream<Suspect> silentCatches() {
        return run.along(SilentCatch.class, BadValueRun::isRefusal)
                .filter(any -> run.lacksOnlyTheErrorLine() && run.complaints().count() == 0);
    }

    private Stream<Suspect> wrongConditions() {
        return Stream.concat(suspects.of(AlwaysTrue.class).stream(), suspects.of(StringsByIdentity.class).stream())
                .filter(any -> run.exceptions().noneMatch(BadValueRun::isRefusal));
    }

    private Stream<Suspect> swallowingCatches() {
        return run.along(SwallowingCatch.class, BadValueRun::isRefusal)
                .filter(clause -> !run.lacksOnlyTheErrorLine() && !clause.lines.holds(run.read()));
    }

    private Stream<Suspect> lookups() {
        if (run.exceptions().anyMatch(made -> !made.isA(NullPointerException.class))) {
            return run.along(ThrowingLookup.class, made -> !made.isA(IllegalArgumentException.class));
        }
        return suspects.of(NullLookup.class).stream();
    }

    // A read that other questions share cannot know what is valid.
    private Stream<Suspect> validations() {
        return suspects.along(run.read(), MissingValidation.class).filter(read -> run.servedBy(read).size() == 1)
                .limit(2);
    }

    private Stream<Optional<Repair>> alone(Stream<Suspect> found) {
        return found.limit(MOST_OF_A_KIND).map(suspect -> base.then(List.of(suspect), wordsFor(suspect)));
    }

    // A loop would hide a message that is used as a format, and not mend it.
    private Stream<Optional<Repair>> loops(BiFunction<LoopChoice, Suspect, Map.Entry<Location, Text>> blame) {
        LoopChoice choice = new LoopChoice(run);
        return choice.bestFirst().filter(any -> !run.lacksOnlyTheErrorLine())
                .filter(any -> run.exceptions().noneMatch(made -> made.isA(IllegalFormatException.class)))
                .map(loop -> base.thenAt(loop, wordsFor(loop), blame.apply(choice, loop)));
    }

    private Stream<Optional<Repair>> beforeALoop(Stream<Suspect> found) {
        return found.limit(MOST_OF_A_KIND).flatMap(suspect -> base.preparing(suspect, wordsFor(suspect)).stream())
                .flatMap(prepared -> new BadValueRepairs(prepared, run.game.script).loops(LoopChoice::theRead));
    }

    private Map<Blank, String> wordsFor(Suspect suspect) {
        return new RepairWords(run, suspect).all();
    }
}
