package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.causes.BadInputCauseFinder;
import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.judging.Prerequisite;
import bridge.check.recording.Script;
import bridge.check.transcript.BadLines;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Recovery from bad answers to one question, at several moments of a game. */
abstract class BadValueCheck extends GameCheck {

    private final Question question;

    BadValueCheck(Text rule, Question question) {
        super(question.check, rule, List.of(BUILDS,
                notJudgedUnless(CheckId.EXAMPLES, evidence -> !question.momentsReachedIn(evidence.games).isEmpty()),
                errorStartsItsLine(question)));
        this.question = question;
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        List<Question.Moment> moments = question.momentsReachedIn(evidence.games);
        if (moments.isEmpty()) {
            throw PlayedGames.withoutBasis(question.usual.with(List.of()));
        }
        return firstUnrecovered(moments.stream().flatMap(moment -> question.scriptsAt(moment).stream())
                .collect(Collectors.toList()), evidence.games);
    }

    static Optional<FailedGames> firstUnrecovered(List<Script> scripts, PlayedGames games) {
        RecoversFromBadInput recovery = new RecoversFromBadInput(games);
        return games.firstFailure(scripts, recovery::isMetBy).map(game -> new FailedGames(game, recovery)
                .explainedBy((traced, trials) -> BadInputCauseFinder.causeOf(traced, recovery, trials)));
    }

    /** Text before [ERROR] at several questions is one mistake, which the length's check reports. */
    private static Prerequisite<GameEvidence> errorStartsItsLine(Question question) {
        return notJudgedUnless(CheckId.BAD_LENGTH, evidence -> {
            Optional<String> before = textBeforeError(question, evidence.games);
            return question == Question.LENGTH || before.isEmpty()
                    || !before.equals(textBeforeError(Question.LENGTH, evidence.games));
        });
    }

    private static Optional<String> textBeforeError(Question question, PlayedGames games) {
        return BadLines.textBeforeError(games.play(question.withFirstBadValue()));
    }
}
