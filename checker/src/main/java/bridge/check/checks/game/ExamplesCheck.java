package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.causes.WrongOutputCauseFinder;
import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.explanation.MakerCall;
import bridge.check.finding.CheckId;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The assignment's two example games print as shown there. */
public final class ExamplesCheck extends GameCheck {

    private static final Text RULE = new Text(
            "Both example games must print as in the assignment, blank lines and trailing spaces aside.",
            "두 예시 게임의 출력이 과제와 같아야 합니다. 빈 줄과 줄 끝의 공백은 따지지 않습니다.");

    public ExamplesCheck() {
        super(CheckId.EXAMPLES, RULE, List.of(BUILDS,
                notJudgedUnless(CheckId.COURSE_TESTS, evidence -> !evidence.games.play(PlainGames.WIN).isGarbled()),
                notJudgedUnless(CheckId.BRIDGE_MAKER,
                        evidence -> MakerCall.on(evidence.games).findsNoMaker() || canBeWon(evidence)),
                notJudgedUnless(CheckId.PROVIDED_CLASSES,
                        evidence -> !ProvidedClassesCheck.givesOtherNumbers(evidence.games) || canBeWon(evidence))));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return failureInBoth(evidence.games, SameAsReference.LINES)
                .map(failed -> failed.explainedBy(WrongOutputCauseFinder::causeOf));
    }

    /** Both games are reported, since each has lines that the other lacks. */
    static Optional<FailedGames> failureInBoth(PlayedGames games, SameAsReference expected) {
        List<PlayedGame> failed = Stream.of(PlainGames.QUIT, PlainGames.WIN_AFTER_RETRY).map(games::play)
                .filter(game -> !expected.isMetBy(game))
                .collect(Collectors.toList());
        if (failed.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new FailedGames(failed, expected));
    }
}
