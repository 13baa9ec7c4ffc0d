package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.run.Prerequisite;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Recovery from bad answers to one question, at several moments of a game. */
abstract class BadValueCheck extends GameCheck {

    private final Question question;

    BadValueCheck(Text rule, List<Prerequisite<PlayedGames>> prerequisites, Question question) {
        super(question.check, rule, prerequisites);
        this.question = question;
    }

    // Where even the clean game goes wrong, we cannot tell which question is being asked.
    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        games.basis(question.usual.with(List.of()));
        List<Script> scripts = new ArrayList<>(question.scriptsAt(question.usual));
        question.others.stream()
                .filter(moment -> SameAsReference.RESULT.isMetBy(games.play(moment.with(List.of()))))
                .forEach(moment -> scripts.addAll(question.scriptsAt(moment)));
        return games.firstFailure(scripts, new Recovery(games));
    }

    /** Text before [ERROR] at several questions is one mistake, which the length's check reports. */
    static Prerequisite<PlayedGames> errorStartsItsLine(Question question) {
        return notJudgedUnless(Check.BAD_LENGTH, games -> {
            Optional<String> before = textBeforeError(question, games);
            return before.isEmpty() || !before.equals(textBeforeError(Question.LENGTH, games));
        });
    }

    private static Optional<String> textBeforeError(Question question, PlayedGames games) {
        return Recovery.textBeforeError(games.play(question.withFirstBadValue()));
    }
}
