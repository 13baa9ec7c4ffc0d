package bridge.check.proofs;

import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;

/** The error texts that are known to be true of one bad value: its own, and those that state the whole rule. */
final class TrueTexts {
    private final Question question;
    private final BadValueReply reply;

    /** The script has that value alone. */
    TrueTexts(PlayedGames games, Script script) {
        PlayedGame game = games.play(script);
        this.question = Question.askedAt(game.firstBadLine(), script);
        this.reply = new BadValueReply(game, games);
    }

    boolean allow(ErrorText text) {
        return !text.saysNull() && (text.statesTheRuleOf(question) || isItsOwn(text));
    }

    boolean isItsOwn(ErrorText text) {
        return reply.lines().anyMatch(text::isLike) || reply.messages().anyMatch(text::isLike);
    }

    boolean hasOneOfItsOwn() {
        return reply.ownTexts().findAny().isPresent();
    }
}
