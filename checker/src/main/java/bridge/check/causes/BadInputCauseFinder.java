package bridge.check.causes;

import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.games.Question;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.SeparatorInClass;
import bridge.check.recording.Script;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for the cause of a game that did not recover from a bad value, at all questions that share the mistake. */
public final class BadInputCauseFinder {

    private static final Pattern ERROR_MARK = Pattern.compile(Pattern.quote(ErrorLine.START));

    private final Predicate<Repair> allowed;

    private BadInputCauseFinder(Predicate<Repair> allowed) {
        this.allowed = allowed;
    }

    // A game that hangs costs seconds each time.
    public static Optional<Cause> causeOf(PlayedGame game, RepairTrials trials) {
        if (!game.hasReadABadLine() || !game.outcome.leavesJvmUsable()) {
            return Optional.empty();
        }
        return trials.proved.stream().filter(cause -> cause.holdsAfterwards(version -> recovers(version, game.script)))
                .findFirst().or(() -> trials.prove(game.script,
                        (start, allowed) -> new BadInputCauseFinder(allowed).everywhere(start, game.script)));
    }

    private Optional<Repair> everywhere(Repair start, Script script) {
        return step(start, script).map(first -> {
            Repair all = first;
            for (Question question : Question.values()) {
                all = alsoAt(question, all).orElse(all);
            }
            return all;
        });
    }

    private Optional<Repair> alsoAt(Question question, Repair sofar) {
        return question.scriptsAt(question.usual).stream()
                .filter(any -> sofar.version.games.play(question.usual.with(List.of())).isComplete())
                .filter(script -> isWorthTrying(script, sofar) && !recovers(sofar.version, script)).findFirst()
                .filter(script -> sofar.version.games.play(script).outcome.leavesJvmUsable())
                .flatMap(script -> new BadValueRepairs(sofar, script).first(sofar.kind, worksAfter(sofar, script)));
    }

    // A separator lets just that one value through. Other mistakes show in the samples.
    private static boolean isWorthTrying(Script script, Repair sofar) {
        if (sofar.kind == SeparatorInClass.class) {
            return script.lines().stream().filter(line -> line.matches("[|,]")).count() == 1;
        }
        return Stream.of(Question.values()).anyMatch(question -> question.samples().contains(script));
    }

    private Optional<Repair> step(Repair base, Script script) {
        return new BadValueRepairs(base, script).first(MistakePattern.class, worksAfter(base, script));
    }

    private Predicate<Repair> worksAfter(Repair base, Script script) {
        Question question = Question.askedAt(base.version.games.play(script).firstBadLine(), script);
        Predicate<Repair> works = next -> recoversCleanly(next.version, script)
                && question.samples().stream().allMatch(sample -> isNoWorse(base.version, next.version, sample))
                && Stream.of(Question.values()).noneMatch(
                        asked -> loopsAtTheEnd(next.version, asked) && !loopsAtTheEnd(base.version, asked));
        return works.and(allowed);
    }

    // A solution may turn the end of input into the very exception that a new loop catches.
    private static boolean loopsAtTheEnd(Version version, Question question) {
        return version.games.play(question.withFirstBadValue().endingInstead()).loopsAtTheEndOfInput();
    }

    private static boolean isNoWorse(Version before, Version after, Script script) {
        if (recovers(before, script)) {
            return recovers(after, script) && (!recoversCleanly(before, script) || recoversCleanly(after, script));
        }
        return !recovers(after, script) || recoversCleanly(after, script);
    }

    private static boolean recovers(Version version, Script script) {
        return new RecoversFromBadInput(version.games).isMetBy(version.games.play(script));
    }

    /** Each bad value must get [ERROR] exactly once, and no text of Java's. */
    private static boolean recoversCleanly(Version version, Script script) {
        List<Line> shown = version.games.play(script).transcript().shownLines();
        return recovers(version, script) && shown.stream().noneMatch(Line::hasJavaText)
                && shown.stream().mapToLong(line -> ERROR_MARK.matcher(line.text).results().count()).sum()
                        == script.size() - script.withoutBadLines().size();
    }
}
