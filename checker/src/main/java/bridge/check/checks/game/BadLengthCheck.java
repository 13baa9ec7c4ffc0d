package bridge.check.checks.game;

import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.games.Question;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recovery from a bad length. */
public final class BadLengthCheck extends BadValueCheck {

    private static final Text RULE = new Text(
            "Anything but a number from 3 to 20 gets a line that starts with [ERROR], and the length is read again.",
            "3부터 20 사이의 숫자가 아니면 [ERROR]로 시작하는 줄을 출력하고 길이를 다시 입력받아야 합니다.");

    public BadLengthCheck() {
        super(RULE, Question.LENGTH);
    }

    // The other numbers get a game each only to find the one to report.
    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        List<String> numbers = IntStream.range(23, 100).mapToObj(String::valueOf).collect(Collectors.toList());
        Question.Moment start = Question.LENGTH.usual;
        return super.failureIn(evidence).or(() -> firstUnrecovered(start.inRows(numbers), evidence.games)
                .map(inRow -> firstUnrecovered(start.eachAlone(numbers), evidence.games).orElse(inRow)));
    }
}
