package bridge.check.causes;

import bridge.check.expectation.ReplayWriter;
import bridge.check.mistakes.LoosePattern;
import bridge.check.mistakes.MisspeltLiteral;
import bridge.check.mistakes.Suspect;
import bridge.check.recording.Script;
import bridge.check.rewriting.Blank;
import bridge.check.transcript.ErrorLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The repairs worth trying for one bad value. A change that is not enough alone may prepare for the next. */
final class BadValueRepairs {
    private static final int MOST_OF_A_KIND = 4;
    private static final int MOST_PREPARATIONS = 4;
    /** The order of trial. What mends the learner's own code comes before what adds to it. */
    private static final List<Stage> IN_ORDER = List.of(
            enough(BadValueRepairs::mends),
            preparing(BadValueRepairs::obstacles),
            enough(BadValueRepairs::loops),
            preparing(BadValueRepairs::refusals),
            enough(BadValueRepairs::validations),
            preparing(repairs -> repairs.validations().limit(1)),
            enough(BadValueRepairs::changedValues));

    private final Repair base;
    private final BadValueRun run;
    private final BadValueSuspects suspects;
    private final int preparations;

    BadValueRepairs(Repair base, Script script) {
        this(base, script, 0);
    }

    private BadValueRepairs(Repair base, Script script, int preparations) {
        this.base = base;
        this.run = new BadValueRun(base.version, script);
        this.suspects = new BadValueSuspects(run);
        this.preparations = preparations;
    }

    Optional<Repair> first(Predicate<Repair> works) {
        return IN_ORDER.stream().map(stage -> stage.first(this, works)).flatMap(Optional::stream).findFirst();
    }

    private static Stage enough(Function<BadValueRepairs, Stream<Trial>> trials) {
        return (repairs, works) -> Trial.firstOf(trials.apply(repairs), works);
    }

    private static Stage preparing(Function<BadValueRepairs, Stream<Trial>> trials) {
        return (repairs, works) -> repairs.afterAny(trials.apply(repairs), works);
    }

    private Stream<Trial> mends() {
        Stream<Trial> inPlace = Stream.of(suspects.otherCatches(), suspects.droppedAnswers(),
                suspects.unthrownExceptions(), suspects.wrongConditions(), suspects.lateTries()).flatMap(this::alone);
        Stream<Trial> others = Stream.of(suspects.shownConversions(),
                suspects.silentCatches(), suspects.innerCatches(), suspects.shownWordless(), suspects.lookups())
                .flatMap(this::alone);
        return Stream.of(inPlace, patterns(), others, alone(suspects.wrongErrorLines()), misspeltErrorMarks())
                .flatMap(trials -> trials);
    }

    /** Returns what would keep a refusal from reaching a loop with a message that is fit to print. */
    private Stream<Trial> obstacles() {
        return Stream.of(together(suspects.swallowingCatches()), together(suspects.wordlessRefusals()),
                one(suspects.conversions()), one(suspects.throwingLookups()), one(suspects.broadCatches()))
                        .flatMap(trials -> trials).limit(1);
    }

    /** Returns what would have the value refused in the first place. */
    private Stream<Trial> refusals() {
        if (run.isRefused()) {
            return Stream.empty();
        }
        return Stream.concat(Stream.of(suspects.unthrownExceptions(), suspects.wrongConditions(), suspects.lookups())
                .flatMap(this::alone), patterns());
    }

    private Stream<Trial> patterns() {
        return suspects.loosePatterns().limit(MOST_OF_A_KIND).map(pattern -> () -> base.thenAt(List.of(pattern),
                Map.of(Blank.LITERAL, ReplayWriter.quoted(run.question.valid)),
                new Change(pattern, pattern.place, LoosePattern.hintFor(run.value()), run.value())));
    }

    private Stream<Trial> misspeltErrorMarks() {
        return run.complaints().filter(line -> run.lacksOnlyTheErrorLine() && !ErrorLine.is(line))
                .flatMap(line -> MisspeltLiteral.withTheErrorMark(base.version.suspects, line.text))
                .limit(MOST_OF_A_KIND).map(right -> () -> base.thenAt(List.of(right.getKey()), right.getValue(),
                        new Change(right.getKey(), right.getKey().place, MisspeltLiteral.ERROR_MARK, "")));
    }

    private Stream<Trial> loops() {
        LoopChoice choice = new LoopChoice(run);
        return choice.bestFirst().flatMap(loop -> loop.helpers().stream()
                .filter(helper -> helper.fits(run.styleWithin(loop)))
                .map(helper -> () -> base.thenAt(List.of(loop, helper),
                        new RepairWords(run, loop).withHelper(helper), choice.blameFor(loop))));
    }

    // A validation that only needs mending gets no second one beside it.
    private Stream<Trial> validations() {
        Stream<Trial> ofItsOwn = Stream.of(suspects.unthrownExceptions(), suspects.wrongConditions())
                .flatMap(this::alone);
        if (Trial.firstOf(ofItsOwn, this::getsOn).isPresent()) {
            return Stream.empty();
        }
        return alone(suspects.validations());
    }

    private Stream<Trial> changedValues() {
        return Stream.concat(alone(suspects.changedValues()),
                together(suspects.changedValues().filter(call -> call.subject.equals("toUpperCase"))));
    }

    private Stream<Trial> alone(Stream<Suspect> found) {
        return found.limit(MOST_OF_A_KIND).map(suspect -> changing(List.of(suspect)));
    }

    private Stream<Trial> one(Stream<Suspect> found) {
        return alone(found.limit(1));
    }

    private Stream<Trial> together(Stream<Suspect> found) {
        return Stream.of(found.collect(Collectors.toList())).filter(all -> !all.isEmpty()).map(this::changing);
    }

    private Trial changing(List<Suspect> found) {
        return () -> base.then(found, new RepairWords(run, found.get(0)).all());
    }

    private Optional<Repair> afterAny(Stream<Trial> changes, Predicate<Repair> works) {
        if (preparations == MOST_PREPARATIONS) {
            return Optional.empty();
        }
        return Trial.firstOf(changes.map(change -> () -> change.make().filter(this::getsOn).flatMap(changed ->
                new BadValueRepairs(changed.asPreparation(), run.game.script, preparations + 1).first(works))), works);
    }

    private boolean getsOn(Repair prepared) {
        return new BadValueRun(prepared.version, run.game.script).isRefused();
    }

    @FunctionalInterface
    private interface Stage {
        Optional<Repair> first(BadValueRepairs repairs, Predicate<Repair> works);
    }
}
