package bridge.check.causes;

import bridge.check.finding.Location;
import bridge.check.games.Question;
import bridge.check.mistakes.ReadWithoutLoop;
import bridge.check.mistakes.SilentCatch;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.Suspects;
import bridge.check.mistakes.SwallowingCatch;
import bridge.check.recording.MadeException;
import bridge.check.transcript.LineKind;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses among the loops that could ask again for a bad value. */
final class LoopChoice {
    private static final int MOST = 5;

    private final BadValueRun run;
    private final List<BadValueRun> samples;

    LoopChoice(BadValueRun run) {
        this.run = run;
        this.samples = run.samplesAt(run.question).collect(Collectors.toList());
    }

    Stream<Suspect> bestFirst() {
        if (run.lacksOnlyTheErrorLine() || run.breaksAFormat()) {
            return Stream.empty();
        }
        return around(run).filter(loop -> run.asksOnlyOnceIn(loop) && !run.prints(loop, LineKind.WELCOME))
                .sorted(betterFirst()).limit(MOST);
    }

    /** Returns the line to blame, and the hint that is true of it. */
    Change blameFor(Suspect loop) {
        if (samples.stream().anyMatch(BadValueRun::recovers) || hasItsLoop()) {
            return new Change(loop, run.exceptions().filter(made -> isInside(loop, made)).findFirst()
                    .flatMap(MadeException::place).orElseThrow(), ReadWithoutLoop.ESCAPES, "for some values");
        }
        return new Change(loop, run.read().stream().flatMap(Location::withCallers).filter(loop.lines::covers)
                .findFirst().orElseThrow(), loop.hint(), "");
    }

    // Of the catches that go on, only those that end an endless loop are never suspected of swallowing.
    private boolean hasItsLoop() {
        Suspects all = run.version.suspects;
        return all.along(run.read(), SilentCatch.class).anyMatch(clause -> all.of(SwallowingCatch.class).stream()
                .noneMatch(other -> other.place.fileAndLine().equals(clause.place.fileAndLine())));
    }

    private Comparator<Suspect> betterFirst() {
        return Comparator.comparing(this::badValuesMissed)
                .thenComparing(this::changesWhatWorks)
                .thenComparing(this::printsAMap)
                .thenComparing(this::leavesTheQuestionOut)
                .thenComparing(Suspect::isBesideItsHelper, Comparator.reverseOrder())
                .thenComparing(this::questionsThatCanShare, Comparator.reverseOrder())
                .thenComparing(loop -> loop.weight);
    }

    private long badValuesMissed(Suspect loop) {
        return samples.stream().filter(each -> !each.recovers() && !holdsARefusal(loop, each)).count();
    }

    private boolean printsAMap(Suspect loop) {
        return run.prints(loop, LineKind.MAP);
    }

    private boolean leavesTheQuestionOut(Suspect loop) {
        return !loop.lines.holds(run.prompt());
    }

    private long questionsThatCanShare(Suspect loop) {
        return Stream.of(Question.values()).map(asked -> new BadValueRun(run.version, asked.withFirstBadValue()))
                .filter(other -> !other.recovers() && around(other).anyMatch(
                        its -> its.place.file().equals(loop.place.file()) && other.asksOnlyOnceIn(its)))
                .count();
    }

    /** Tells whether it lies in a helper of another question that needs no loop. */
    private boolean changesWhatWorks(Suspect loop) {
        return run.servedBy(loop).stream().filter(other -> other != run.question)
                .anyMatch(other -> run.samplesAt(other).allMatch(BadValueRun::recovers));
    }

    private static Stream<Suspect> around(BadValueRun played) {
        return played.version.suspects.along(played.read(), ReadWithoutLoop.class)
                .filter(loop -> holdsARefusal(loop, played));
    }

    private static boolean holdsARefusal(Suspect loop, BadValueRun played) {
        return played.exceptions().anyMatch(made -> isInside(loop, made));
    }

    // A line may have several calls. A loop around one of them holds only what comes out of that call's method.
    private static boolean isInside(Suspect loop, MadeException made) {
        return BadValueRun.isRefusal(made) && loop.lines.holds(made.place())
                && (loop.subject.isEmpty() || made.cameThrough(loop.subject));
    }
}
