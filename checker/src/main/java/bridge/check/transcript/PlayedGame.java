package bridge.check.transcript;

import bridge.check.finding.Location;
import bridge.check.recording.EndKind;
import bridge.check.recording.MadeException;
import bridge.check.recording.Reply;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import bridge.check.recording.Script;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One step of a scenario, together with what a solution made of it. */
public final class PlayedGame {

    private static final Set<EndKind> ENDLESS = Set.of(EndKind.KEPT_READING, EndKind.FLOODED, EndKind.OVERFLOWED);

    public final Scenario scenario;
    public final int step;
    public final Script script;
    public final RunRecord outcome;

    private final Transcript transcript;

    public PlayedGame(Scenario scenario, int step, RunRecord outcome) {
        this.scenario = scenario;
        this.step = step;
        this.script = scenario.scripts().get(step);
        this.outcome = outcome;
        this.transcript = Transcript.of(outcome);
    }

    public boolean isComplete() {
        return outcome.completes(script);
    }

    public Transcript transcript() {
        return transcript;
    }

    public String lastLine() {
        return transcript().lines().stream().map(line -> line.text).reduce("", (earlier, later) -> later);
    }

    /** Tells whether a bridge was shown that the script did not decide. */
    public boolean ignoresRandoms() {
        return !outcome.drewNumbers() && !hasReadABadLine() && LineKind.MAP.isStatedIn(transcript().out());
    }

    /** Returns the index of the script's first bad line, or its size if it has none. */
    public int firstBadLine() {
        return IntStream.range(0, script.size()).filter(script::isBad).findFirst().orElse(script.size());
    }

    /** Returns what was printed after so many lines were read, and before the next. */
    public Stream<Line> replyAt(int inputsRead) {
        return transcript().shownLines().stream().filter(line -> line.inputsRead == inputsRead);
    }

    /** Returns the exceptions that were made after so many lines were read, and before the next. */
    public List<MadeException> exceptionsAt(int inputsRead) {
        return outcome.replies().stream().filter(reply -> reply.typed() == inputsRead)
                .flatMap(reply -> reply.exceptions().stream()).collect(Collectors.toList());
    }

    public boolean loopsAtTheEndOfInput() {
        return ENDLESS.contains(outcome.ending()) && outcome.typed() == script.size();
    }

    /** Tells whether it prints just the lines of our game, but some question only once its answer has been read. */
    public boolean asksOnlyAfterReading() {
        if (!isComplete() || hasReadABadLine() || script.endsInput()) {
            return false;
        }
        List<Line> ours = ReferenceGame.transcriptOf(script).lines();
        List<Line> lines = transcript.lines();
        return Line.keysOf(ours).equals(Line.keysOf(lines)) && IntStream.range(0, ours.size()).anyMatch(at ->
                lines.get(at).inputsRead > ours.get(at).inputsRead && LineKind.of(ours.get(at).text).isQuestion());
    }

    public boolean doesNothing() {
        return outcome.ending() == EndKind.RETURNED && outcome.typed() == 0 && transcript().shownLines().isEmpty();
    }

    public boolean hasReadABadLine() {
        return outcome.typed() > firstBadLine();
    }

    /** Returns the line that had the given classes draw numbers again after a retry. */
    Optional<Location> callerOfRedraw() {
        return outcome.redraw().stream().flatMap(Location::withCallers)
                .filter(frame -> !frame.file().matches(".*/Bridge(Maker|RandomNumberGenerator)\\.java")).findFirst();
    }

    /** Tells whether it printed text from a source that was not saved as UTF-8. */
    public boolean isGarbled() {
        return transcript().out().contains("\uFFFD");
    }

    /** Returns the code that read the next line, once a number of lines had been typed. */
    public Optional<Location> placeOfRead(int inputsRead) {
        return outcome.replies().stream().filter(reply -> reply.typed() == inputsRead).findFirst()
                .flatMap(Reply::placeOfRead);
    }
}
