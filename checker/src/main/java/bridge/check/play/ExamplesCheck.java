package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The assignment's two example games print as shown there. */
final class ExamplesCheck extends GameCheck {

    private static final Text RULE = new Text(
            "Both example games must print as in the assignment, blank lines and trailing spaces aside.",
            "두 예시 게임의 출력이 과제와 같아야 합니다. 빈 줄과 줄 끝의 공백은 따지지 않습니다.");

    ExamplesCheck() {
        super(Check.EXAMPLES, RULE, List.of(
                PlainGames.BUILDS,
                notJudgedUnless(Check.COURSE_TESTS, games -> !games.play(PlainGames.WIN).isGarbled()),
                notJudgedUnless(Check.BRIDGE_MAKER,
                        games -> BridgeMakerCheck.isMissing(games) || PlainGames.canBeWon(games)),
                notJudgedUnless(Check.PROVIDED_CLASSES,
                        games -> !GeneratorCheck.givesOtherNumbers(games) || PlainGames.canBeWon(games))));
    }

    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        return failureInBoth(games, SameAsReference.LINES);
    }

    /** Both games are reported, since each has lines that the other lacks. */
    static Optional<FailedGames> failureInBoth(PlayedGames games, Expectation expected) {
        List<PlayedGame> failed = Stream.of(PlainGames.QUIT, PlainGames.WIN_AFTER_RETRY).map(games::play)
                .filter(game -> !expected.isMetBy(game))
                .collect(Collectors.toList());
        if (failed.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new FailedGames(failed, expected));
    }
}
