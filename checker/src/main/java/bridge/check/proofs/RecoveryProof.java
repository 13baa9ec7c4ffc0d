package bridge.check.proofs;

import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Script;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Shows that a bad value from which the game recovered keeps the rest of its reply: all but its error text. One from
 * which it newly recovers must get no line of the result, since the game goes on.
 */
final class RecoveryProof {
    private final PlayedGames before;
    private final PlayedGames after;

    RecoveryProof(PlayedGames before, PlayedGames after) {
        this.before = before;
        this.after = after;
    }

    boolean holds() {
        List<Script> scripts = Stream.of(Question.values())
                .flatMap(question -> StepProof.withBadValuesAt(question, before).stream())
                .filter(script -> script.size() == script.withoutBadLines().size() + 1).collect(Collectors.toList());
        return after.firstFailure(scripts, this::hasAFittingReply).isEmpty();
    }

    private boolean hasAFittingReply(PlayedGame repaired) {
        PlayedGame game = before.play(repaired.script);
        BadValueReply now = new BadValueReply(repaired, after);
        if (!new RecoversFromBadInput(before).isMetBy(game)) {
            return !now.hasALineOfTheResult() || !new RecoversFromBadInput(after).isMetBy(repaired);
        }
        BadValueReply old = new BadValueReply(game, before);
        return keepsItsLines(old, now) && (now.asksAgain() || !old.asksAgain());
    }

    // An error line may give way to another, whose words have a proof of their own.
    private static boolean keepsItsLines(BadValueReply old, BadValueReply now) {
        List<String> lost = old.ownLines().filter(line -> !now.has(line)).collect(Collectors.toList());
        return lost.stream().allMatch(line -> line.contains(ErrorLine.START))
                && lost.size() <= now.errorLines().filter(line -> !old.has(line)).count();
    }
}

