package bridge.check.proofs;

import bridge.check.finding.Location;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Script;
import bridge.check.transcript.Line;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows that a removed print was not also what answers a bad value, or the end of input. */
public final class KeptLinesProof {
    private final PlayedGames before;
    private final PlayedGames after;

    public KeptLinesProof(PlayedGames before, PlayedGames after) {
        this.before = before;
        this.after = after;
    }

    // A game that hangs costs seconds each time.
    public boolean holds() {
        return Stream.of(Question.values()).allMatch(question ->
                Stream.concat(question.samples().stream(), Stream.of(question.withInputEnding())).map(before::play)
                        .takeWhile(game -> game.outcome.leavesJvmUsable()).allMatch(this::keepsItsOwnLines));
    }

    /** The stray line itself may go from any game. It is known by the calls that print it in a valid one. */
    private boolean keepsItsOwnLines(PlayedGame game) {
        PlayedGame repaired = after.play(game.script);
        List<Set<String>> usual = Stream.of(PlainGames.WIN_AFTER_RETRY, PlainGames.QUIT, game.script.withoutBadLines())
                .flatMap(script -> tracedLinesOf(before.play(script))).map(KeptLinesProof::callsOf).distinct()
                .collect(Collectors.toList());
        return tracedLinesOf(game).filter(line -> isAnAnswer(line, game.script) && line.isInOwnWords())
                .filter(line -> repaired.replyAt(line.inputsRead).noneMatch(kept -> kept.text.equals(line.text)))
                .allMatch(lost -> usual.stream().anyMatch(callsOf(lost)::containsAll));
    }

    private static boolean isAnAnswer(Line line, Script script) {
        return script.isBad(line.inputsRead - 1) || script.endsInput() && line.inputsRead == script.size();
    }

    private Stream<Line> tracedLinesOf(PlayedGame game) {
        return before.traced(game).transcript().shownLines().stream().filter(line -> line.place.isPresent());
    }

    private static Set<String> callsOf(Line line) {
        return line.place.stream().flatMap(Location::withCallers).map(Location::fileAndLine)
                .collect(Collectors.toSet());
    }
}
