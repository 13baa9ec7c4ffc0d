package bridge.check.play;

import bridge.check.result.Location;
import bridge.check.stage.Ending;
import bridge.check.stage.MadeException;
import bridge.check.stage.Outcome;
import bridge.check.stage.Reply;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One step of a scenario, together with what a solution made of it. */
final class PlayedGame {

    final Scenario scenario;
    final int step;
    final Script script;
    final Outcome outcome;

    private final Transcript transcript;

    PlayedGame(Scenario scenario, int step, Outcome outcome) {
        this.scenario = scenario;
        this.step = step;
        this.script = scenario.scripts().get(step);
        this.outcome = outcome;
        this.transcript = new Transcript(outcome.replies());
    }

    boolean isComplete() {
        return outcome.completes(script);
    }

    Transcript transcript() {
        return transcript;
    }

    String lastLine() {
        return transcript().lines().stream().map(line -> line.text).reduce("", (earlier, later) -> later);
    }

    /** Tells whether a bridge was shown that the script did not decide. */
    boolean ignoresRandoms() {
        return !outcome.drewNumbers() && !hasReadABadLine() && LineKind.MAP.isStatedIn(transcript().out());
    }

    /** Returns the index of the script's first bad line, or its size if it has none. */
    int firstBadLine() {
        return IntStream.range(0, script.size()).filter(script::isBad).findFirst().orElse(script.size());
    }

    /** Returns what was printed after so many lines were read, and before the next. */
    Stream<Line> replyAt(int inputsRead) {
        return transcript().shownLines().stream().filter(line -> line.inputsRead == inputsRead);
    }

    /** Returns the exceptions that were made after so many lines were read, and before the next. */
    List<MadeException> exceptionsAt(int inputsRead) {
        return outcome.replies().stream().filter(reply -> reply.typed() == inputsRead)
                .flatMap(reply -> reply.exceptions().stream()).collect(Collectors.toList());
    }

    boolean doesNothing() {
        return outcome.ending() == Ending.RETURNED && outcome.typed() == 0 && transcript().shownLines().isEmpty();
    }

    boolean hasReadABadLine() {
        return outcome.typed() > firstBadLine();
    }

    /** Returns the line that had the given classes draw numbers again after a retry. */
    Optional<Location> callerOfRedraw() {
        return outcome.redraw().stream().flatMap(Location::withCallers)
                .filter(frame -> !frame.file().matches(".*/Bridge(Maker|RandomNumberGenerator)\\.java")).findFirst();
    }

    /** Tells whether it printed text from a source that was not saved as UTF-8. */
    boolean isGarbled() {
        return transcript().out().contains("\uFFFD");
    }

    /** Returns the code that read the next line, once a number of lines had been typed. */
    Optional<Location> placeOfRead(int inputsRead) {
        return outcome.replies().stream().filter(reply -> reply.typed() == inputsRead).findFirst()
                .flatMap(Reply::placeOfRead);
    }
}
