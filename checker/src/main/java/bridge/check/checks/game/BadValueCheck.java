package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.causes.BadInputCauseFinder;
import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.judging.Prerequisite;
import bridge.check.recording.Script;
import bridge.check.transcript.BadLines;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Recovery from bad answers to one question, at several moments of a game. */
abstract class BadValueCheck extends GameCheck {

    private final Question question;

    BadValueCheck(Text rule, List<Prerequisite<GameEvidence>> prerequisites, Question question) {
        super(question.check, rule, prerequisites);
        this.question = question;
    }

    // Where even the clean game goes wrong, we cannot tell which question is being asked.
    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        evidence.games.basis(question.usual.with(List.of()));
        List<Script> scripts = new ArrayList<>(question.scriptsAt(question.usual));
        question.others.stream()
                .filter(moment -> SameAsReference.RESULT.isMetBy(evidence.games.play(moment.with(List.of()))))
                .forEach(moment -> scripts.addAll(question.scriptsAt(moment)));
        return firstUnrecovered(scripts, evidence.games);
    }

    static Optional<FailedGames> firstUnrecovered(List<Script> scripts, PlayedGames games) {
        RecoversFromBadInput recovery = new RecoversFromBadInput(games);
        return games.firstFailure(scripts, recovery::isMetBy)
                .map(game -> new FailedGames(game, recovery).explainedBy(BadInputCauseFinder::causeOf));
    }

    /** Text before [ERROR] at several questions is one mistake, which the length's check reports. */
    static Prerequisite<GameEvidence> errorStartsItsLine(Question question) {
        return notJudgedUnless(CheckId.BAD_LENGTH, evidence -> {
            Optional<String> before = textBeforeError(question, evidence.games);
            return before.isEmpty() || !before.equals(textBeforeError(Question.LENGTH, evidence.games));
        });
    }

    private static Optional<String> textBeforeError(Question question, PlayedGames games) {
        return BadLines.textBeforeError(games.play(question.withFirstBadValue()));
    }
}
