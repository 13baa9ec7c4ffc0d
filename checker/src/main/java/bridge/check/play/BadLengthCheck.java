package bridge.check.play;

import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recovery from a bad length. */
final class BadLengthCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "Anything but a number from 3 to 20 gets a line that starts with [ERROR], and the length is read again.",
            "3부터 20 사이의 숫자가 아니면 [ERROR]로 시작하는 줄을 출력하고 길이를 다시 입력받아야 합니다.");

    BadLengthCheck() {
        super(RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.RESULT_IS_CORRECT),
                Question.LENGTH);
    }

    // The other numbers get a game each only to find the one to report.
    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        List<String> numbers = IntStream.range(22, 100).mapToObj(String::valueOf).collect(Collectors.toList());
        Question.Moment start = Question.LENGTH.usual;
        Recovery recovery = new Recovery(games);
        return super.failureIn(games).or(() -> games.firstFailure(start.inRows(numbers), recovery)
                .map(inRow -> games.firstFailure(start.eachAlone(numbers), recovery).orElse(inRow)));
    }
}
