package bridge.check.causes;

import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.stream.Stream;

/** The error texts that are known to be true of the bad values of one question, by what a solution says of them. */
final class TrueTexts {
    private final PlayedGames games;
    private final Question question;
    private final Question.Moment moment;

    TrueTexts(PlayedGames games, Question question, Question.Moment moment) {
        this.games = games;
        this.question = question;
        this.moment = moment;
    }

    /** The text must state the whole rule, or have been given to this value or to a plain one of its kind. */
    boolean allow(ErrorText text, String value) {
        Stream<String> lenders = question.badValues.stream()
                .filter(other -> other.matches(plainValuesLike(value)) && text.namesNothingInvalidAt(question));
        return !text.saysNull() && (text.statesTheRuleOf(question)
                || Stream.concat(lenders, Stream.of(value)).anyMatch(told -> wasGiven(text, told)));
    }

    // Other values may be refused for their form: -1 as no number, 0 as not positive, u as no capital, UD as too long.
    private String plainValuesLike(String value) {
        if (value.isEmpty()) {
            return "";
        }
        if (question == Question.LENGTH && value.matches("-?\\d+")) {
            return "[1-9]\\d?";
        }
        return "[A-Z]";
    }

    private boolean wasGiven(ErrorText text, String value) {
        PlayedGame game = games.play(moment.with(List.of(value)));
        int inputsRead = game.firstBadLine() + 1;
        return game.replyAt(inputsRead).anyMatch(line -> text.isLike(line.text))
                || game.outcome.leavesJvmUsable() && games.playRecorded(game.script).exceptionsAt(inputsRead).stream()
                .flatMap(made -> made.ownMessage().stream()).flatMap(String::lines).anyMatch(text::isLike);
    }
}
