package bridge.check.causes;

import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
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

    // A game that hangs costs seconds each time. To catch an exception that a valid value meets too would only hide it.
    public static Optional<Cause> causeOf(PlayedGame game, RecoversFromBadInput recovery, RepairTrials trials) {
        if (!game.hasReadABadLine() || !game.outcome.leavesJvmUsable() || recovery.crashesAsAValidValueDoes(game)) {
            return Optional.empty();
        }
        return trials.proved.stream().filter(cause -> cause.holdsAfterwards(games -> recovers(games, game.script)))
                .findFirst().or(() -> trials.prove(game.script,
                        (start, allowed) -> new BadInputCauseFinder(allowed).everywhere(start, game.script)));
    }

    private Optional<Repair> everywhere(Repair start, Script script) {
        return step(start, script).map(first -> {
            Repair all = first;
            for (Question question : Question.values()) {
                all = alsoAt(question, all, script.line(start.version.games.play(script).firstBadLine())).orElse(all);
            }
            return all;
        });
    }

    /**
     * Mends one more question, if that has the very same mistake. It is tried on the samples, and on the first value.
     */
    private Optional<Repair> alsoAt(Question question, Repair sofar, String value) {
        PlayedGames games = sofar.version.games;
        return question.momentsReachedIn(games).stream().limit(1)
                .flatMap(moment -> question.samplesWith(value, moment).stream())
                .filter(script -> !recovers(games, script)).findFirst()
                .filter(script -> games.play(script).outcome.leavesJvmUsable())
                .flatMap(script -> step(sofar, script)).filter(next -> next.endsLike(sofar));
    }

    // A repair that leaves the messages as they are comes before one that must change them.
    private Optional<Repair> step(Repair base, Script script) {
        Predicate<Repair> works = next -> recoversCleanly(next.version, script) && Stream.of(Question.values())
                .allMatch(asked -> isFitAt(asked, base.version, next.version));
        BadValueRepairs repairs = new BadValueRepairs(base, script);
        Rewording rewording = new Rewording(works, allowed);
        return repairs.first(works.and(allowed))
                .or(() -> repairs.first(works.and(rewording::helps)).flatMap(rewording::of));
    }

    /** What a repair newly recovers from, it must recover from cleanly. That nothing gets worse is proved later. */
    private static boolean isFitAt(Question question, Version before, Version after) {
        if (!question.momentsReachedIn(before.games).contains(question.usual)) {
            return true;
        }
        return question.samples().stream().noneMatch(sample -> isUnclean(after, sample) && !isUnclean(before, sample))
                && (raises(after, question) || !raises(before, question));
    }

    // The assignment wants an exception for a bad value, so a repair must not take the only one away.
    private static boolean raises(Version version, Question question) {
        return question.samples().stream().anyMatch(sample -> new BadValueRun(version, sample).isRefused());
    }

    private static boolean isUnclean(Version version, Script script) {
        return recovers(version.games, script) && !recoversCleanly(version, script);
    }

    private static boolean recovers(PlayedGames games, Script script) {
        return new RecoversFromBadInput(games).isMetBy(games.play(script));
    }

    /** Each bad value must get [ERROR] exactly once, and no text of Java's. */
    private static boolean recoversCleanly(Version version, Script script) {
        List<Line> shown = version.games.play(script).transcript().shownLines();
        Script plain = script.withoutBadLines();
        return recovers(version.games, script) && shown.stream().noneMatch(Line::hasJavaText) && errorsIn(shown)
                == errorsIn(version.games.play(plain).transcript().shownLines()) + script.size() - plain.size();
    }

    private static long errorsIn(List<Line> lines) {
        return lines.stream().mapToLong(line -> ERROR_MARK.matcher(line.text).results().count()).sum();
    }
}
