package bridge.check.causes;

import bridge.check.finding.Location;
import bridge.check.mistakes.ReadWithoutLoop;
import bridge.check.mistakes.Suspect;
import bridge.check.recording.MadeException;
import bridge.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses among the loops that could ask again for a bad value. */
final class LoopChoice {

    private static final int MOST_IN_A_METHOD = 3;
    private static final int MOST_IN_ALL = 6;
    /** By so many lines a loop may be longer if it prints the question again. */
    private static final int WORTH_OF_THE_QUESTION = 2;

    private final BadValueRun run;
    private final List<BadValueRun> samples;

    LoopChoice(BadValueRun run) {
        this.run = run;
        this.samples = run.samplesAt(run.question).collect(Collectors.toList());
    }

    /** One loop should serve all bad values. Of those that do, the nearest to the read come first, then its callers. */
    Stream<Suspect> bestFirst() {
        return run.read().stream().flatMap(Location::withCallers)
                .flatMap(frame -> run.version.suspects.of(ReadWithoutLoop.class).stream()
                        .filter(loop -> loop.lines.covers(frame) && holdsARefusal(loop, run))
                        .sorted(Comparator.comparingLong(this::valuesMissedBy).thenComparingInt(this::weightOf))
                        .limit(MOST_IN_A_METHOD))
                .distinct().sorted(Comparator.comparingLong(this::valuesMissedBy).thenComparing(this::changesWhatWorks))
                .limit(MOST_IN_ALL);
    }

    /** Returns the line to blame, and the hint that is true of it. */
    Map.Entry<Location, Text> blameFor(Suspect loop) {
        if (samples.stream().anyMatch(BadValueRun::recovers)
                && run.game.outcome.typed() <= run.game.firstBadLine() + 1) {
            return Map.entry(run.exceptions().filter(made -> isInside(loop, made)).findFirst()
                    .flatMap(MadeException::place).orElseThrow(), ReadWithoutLoop.ESCAPES);
        }
        return theRead(loop);
    }

    Map.Entry<Location, Text> theRead(Suspect loop) {
        return Map.entry(run.read().stream().flatMap(Location::withCallers).filter(loop.lines::covers).findFirst()
                .orElseThrow(), loop.hint());
    }

    /** Tells whether it lies in a helper of another question that needs no loop. */
    private boolean changesWhatWorks(Suspect loop) {
        return run.servedBy(loop).stream().filter(other -> other != run.question)
                .anyMatch(other -> run.samplesAt(other).allMatch(BadValueRun::recovers));
    }

    private long valuesMissedBy(Suspect loop) {
        return samples.stream().filter(sample -> !sample.recovers() && !holdsARefusal(loop, sample)).count();
    }

    private int weightOf(Suspect loop) {
        if (loop.lines.holds(run.prompt())) {
            return loop.weight - WORTH_OF_THE_QUESTION;
        }
        return loop.weight;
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
