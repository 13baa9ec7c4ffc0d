package bridge.check.causes;

import bridge.check.games.Question;
import bridge.check.mistakes.AlwaysTrue;
import bridge.check.mistakes.BareConversion;
import bridge.check.mistakes.BroadCatch;
import bridge.check.mistakes.ChangedValue;
import bridge.check.mistakes.DroppedAnswer;
import bridge.check.mistakes.LateTry;
import bridge.check.mistakes.LoosePattern;
import bridge.check.mistakes.MissingValidation;
import bridge.check.mistakes.NeverTrue;
import bridge.check.mistakes.NullLookup;
import bridge.check.mistakes.OffByOne;
import bridge.check.mistakes.OtherCatch;
import bridge.check.mistakes.PartOfAText;
import bridge.check.mistakes.PrintedException;
import bridge.check.mistakes.SilentCatch;
import bridge.check.mistakes.StringsByIdentity;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.Suspects;
import bridge.check.mistakes.SwallowingCatch;
import bridge.check.mistakes.ThrowingLookup;
import bridge.check.mistakes.UnthrownException;
import bridge.check.mistakes.WordlessRefusal;
import bridge.check.proofs.ErrorText;
import bridge.check.recording.MadeException;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import java.util.stream.Stream;

/** The suspects that one bad value met, as the record of its game shows. */
final class BadValueSuspects {
    private final BadValueRun run;
    private final Suspects all;

    BadValueSuspects(BadValueRun run) {
        this.run = run;
        this.all = run.version.suspects;
    }

    /** Returns the catches that an exception of the value passes by. */
    Stream<Suspect> otherCatches() {
        return run.exceptions().filter(made -> made.isA(IllegalArgumentException.class))
                .flatMap(made -> all.along(made.place(), OtherCatch.class).filter(clause -> !takes(clause, made)))
                .distinct();
    }

    Stream<Suspect> lateTries() {
        return run.along(LateTry.class, BadValueRun::isRefusal);
    }

    Stream<Suspect> droppedAnswers() {
        return all.along(run.nextRead(), DroppedAnswer.class);
    }

    Stream<Suspect> unthrownExceptions() {
        return run.along(UnthrownException.class, made -> true);
    }

    Stream<Suspect> loosePatterns() {
        return all.of(LoosePattern.class).stream().filter(pattern -> LoosePattern.matches(pattern, run.value())
                && LoosePattern.matches(pattern, run.validValue()));
    }

    Stream<Suspect> wrongConditions() {
        if (run.isRefused()) {
            return Stream.empty();
        }
        if (run.question == Question.LENGTH) {
            return Stream.of(NeverTrue.class, AlwaysTrue.class, OffByOne.class).flatMap(kind -> all.of(kind).stream());
        }
        return Stream.concat(partsOfATextFor(run.value()),
                Stream.of(AlwaysTrue.class, StringsByIdentity.class).flatMap(kind -> all.of(kind).stream()));
    }

    private Stream<Suspect> partsOfATextFor(String value) {
        if (!value.matches("|UD|RQ|[|, ]")) {
            return Stream.empty();
        }
        return all.of(PartOfAText.class).stream();
    }

    Stream<Suspect> changedValues() {
        return all.of(ChangedValue.class).stream().filter(call -> run.exceptions().count() == 0);
    }

    /** Returns the catches around the read that would send the end of input round a new loop. */
    Stream<Suspect> broadCatches() {
        return all.along(run.read(), BroadCatch.class).filter(clause -> run.servedBy(clause).size() == 1)
                .filter(clause -> !run.prints(clause, LineKind.WELCOME));
    }

    /** Returns the conversions whose exception a loop would print. */
    Stream<Suspect> conversions() {
        return run.withSamples().filter(each -> !each.recovers())
                .filter(each -> each.refusal().filter(BadValueSuspects::isJavasNumberFormat).isPresent())
                .flatMap(each -> each.along(BareConversion.class, BadValueSuspects::isJavasNumberFormat)).distinct();
    }

    /** Returns the conversions whose exception the solution's own loop prints. */
    Stream<Suspect> shownConversions() {
        if (!run.lacksOnlyTheErrorLine() || run.complaints().noneMatch(Line::hasJavaText)) {
            return Stream.empty();
        }
        return run.along(BareConversion.class, BadValueSuspects::isJavasNumberFormat);
    }

    // A print of null shows a missing message, which is not the print's fault.
    Stream<Suspect> wrongErrorLines() {
        if (!run.lacksOnlyTheErrorLine() || run.complaints().anyMatch(line -> new ErrorText(line.text).saysNull())) {
            return Stream.empty();
        }
        return printsOfComplaints().filter(print -> !print.subject.equals(PrintedException.FIXED_WORDS));
    }

    /** Returns the prints in a catch that say the same, whatever the exception's own message is. */
    Stream<Suspect> fixedWords() {
        return printsOfComplaints().filter(print -> print.subject.equals(PrintedException.FIXED_WORDS));
    }

    private Stream<Suspect> printsOfComplaints() {
        return run.complaints().flatMap(line -> all.along(line.place, PrintedException.class)).distinct();
    }

    Stream<Suspect> silentCatches() {
        if (!run.lacksOnlyTheErrorLine() || run.complaints().count() > 0) {
            return Stream.empty();
        }
        return run.along(SilentCatch.class, BadValueRun::isRefusal).filter(clause -> clause.fits(run.style()));
    }

    /** Returns the catches between the validation and the read, outside of which the solution may well ask again. */
    Stream<Suspect> innerCatches() {
        if (run.lacksOnlyTheErrorLine()) {
            return Stream.empty();
        }
        return run.along(SwallowingCatch.class, BadValueRun::isRefusal)
                .filter(clause -> !clause.lines.holds(run.read()));
    }

    /** Returns the catches that are about this question, and not about a whole game. */
    Stream<Suspect> swallowingCatches() {
        if (run.lacksOnlyTheErrorLine() || run.breaksAFormat()) {
            return Stream.empty();
        }
        return run.withSamples().filter(each -> !each.recovers())
                .flatMap(BadValueRun::exceptions).filter(BadValueRun::isRefusal)
                .flatMap(made -> all.along(made.place(), SwallowingCatch.class).filter(clause -> takes(clause, made)))
                .distinct().filter(clause -> !run.holdsTheGame(clause));
    }

    // A loop has words of its own for an exception of the learner's class, which is then left alone.
    Stream<Suspect> wordlessRefusals() {
        return run.withSamples().flatMap(each -> each.along(WordlessRefusal.class, made -> true)).distinct()
                .filter(thrown -> !thrown.subject.equals(WordlessRefusal.OWN_CLASS));
    }

    /** Returns the exceptions whose lack of a message the solution's own loop prints. */
    Stream<Suspect> shownWordless() {
        if (!run.lacksOnlyTheErrorLine()) {
            return Stream.empty();
        }
        return run.along(WordlessRefusal.class, made -> made.ownMessage().isEmpty());
    }

    Stream<Suspect> lookups() {
        if (run.exceptions().anyMatch(made -> !made.isA(NullPointerException.class))) {
            return throwingLookups();
        }
        return all.of(NullLookup.class).stream();
    }

    Stream<Suspect> throwingLookups() {
        return run.along(ThrowingLookup.class, made -> !BadValueRun.isRefusal(made));
    }

    /**
     * Returns none where the solution has a validation. A read that other questions share cannot know what is valid.
     */
    Stream<Suspect> validations() {
        Stream<Suspect> reads = all.along(run.read(), MissingValidation.class)
                .filter(read -> run.servedBy(read).size() == 1);
        if (run.question == Question.LENGTH && run.withSamples().anyMatch(BadValueRun::isValidated)) {
            return reads.filter(read -> read.subject.equals(MissingValidation.OF_A_NUMBER) && hasNoRange());
        }
        return reads.filter(read -> read.subject.equals(MissingValidation.OF_A_LINE)
                && run.withSamples().noneMatch(BadValueRun::isValidated));
    }

    private boolean hasNoRange() {
        return run.withSamples().filter(each -> each.value().matches("2|21")).noneMatch(BadValueRun::isValidated);
    }

    private static boolean takes(Suspect clause, MadeException made) {
        return Stream.of(clause.subject.split(" \\| ")).anyMatch(made::isNamed);
    }

    private static boolean isJavasNumberFormat(MadeException made) {
        return made.isA(NumberFormatException.class) && made.isJavasOwn();
    }
}
