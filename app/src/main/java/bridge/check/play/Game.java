package bridge.check.play;

import bridge.check.stage.Outcome;
import bridge.check.stage.Reply;
import bridge.check.stage.Script;
import java.util.List;
import java.util.stream.Collectors;

/** A script together with what a solution made of it. */
final class Game {

    final Script script;
    final Outcome outcome;

    Game(Script script, Outcome outcome) {
        this.script = script;
        this.outcome = outcome;
    }

    boolean isComplete() {
        return outcome.completes(script);
    }

    Transcript transcript() {
        return new Transcript(outcome.replies());
    }

    /** Returns the transcript without the replies to bad lines, which should leave that of a clean game. */
    Transcript transcriptBesidesErrors() {
        return new Transcript(replies(false));
    }

    List<Reply> repliesToBadLines() {
        return replies(true);
    }

    private List<Reply> replies(boolean toBadLines) {
        return outcome.replies().stream()
                .filter(reply -> script.isBad(reply.typed() - 1) == toBadLines)
                .collect(Collectors.toList());
    }
}
