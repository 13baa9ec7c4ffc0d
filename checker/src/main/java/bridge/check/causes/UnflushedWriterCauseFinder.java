package bridge.check.causes;

import bridge.check.finding.Location;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.UnflushedWrite;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks for lines that a game shows only once its writers are flushed. Where to flush is left to the learner. */
public final class UnflushedWriterCauseFinder {
    private UnflushedWriterCauseFinder() {
    }

    public static Optional<Cause> causeOf(PlayedGame game, RepairTrials trials) {
        if (!game.outcome.leavesJvmUsable()) {
            return Optional.empty();
        }
        return trials.show(start -> flushing(start.version.suspects.of(UnflushedWrite.class), start, game));
    }

    private static Optional<Repair> flushing(List<Suspect> writes, Repair start, PlayedGame game) {
        if (writes.isEmpty()) {
            return Optional.empty();
        }
        Suspect any = writes.get(0);
        return start.then(writes, Map.of()).flatMap(flushed -> flushed.version.games.replay(game))
                .flatMap(flushed -> firstHeldBack(flushed, game))
                .flatMap(place -> start.thenAt(writes, Map.of(), new Change(any, place, any.hint(), "")));
    }

    private static Optional<Location> firstHeldBack(PlayedGame flushed, PlayedGame game) {
        return flushed.transcript().shownLines().stream()
                .filter(line -> game.replyAt(line.inputsRead).noneMatch(shown -> shown.text.equals(line.text)))
                .findFirst().flatMap(line -> line.place);
    }
}
