package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recovery from a bad length. What a fair reading could accept, such as "03" or "+3", is not tried. */
final class BadLengthCheck extends BadValueCheck {

    private static final Moment START = bad -> Script.on("UDD").badLines(bad).length().keys("UDD");

    static final Script LETTER = START.apply(List.of("a"));

    private static final Text RULE = new Text(
            "Anything but a number from 3 to 20 gets a line that starts with [ERROR], and the length is read again.",
            "3부터 20 사이의 숫자가 아니면 [ERROR]로 시작하는 줄을 출력하고 길이를 다시 입력받아야 합니다.");
    private static final List<String> VALUES =
            List.of("a", "2", "21", "", "-1", "0", "1", "100", "3.0", "9".repeat(20), "|", ",");

    BadLengthCheck() {
        super(Check.BAD_LENGTH, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.RESULT_IS_RIGHT),
                VALUES, List.of(START));
    }

    // The other numbers get a game each only to find the one to report.
    @Override
    Optional<Fault> faultIn(Games games) {
        List<String> numbers = IntStream.range(22, 100).mapToObj(String::valueOf).collect(Collectors.toList());
        Recovery recovery = new Recovery(games);
        return super.faultIn(games).or(() -> games.firstFault(inRows(numbers, START), recovery)
                .map(inRow -> games.firstFault(alone(numbers, START), recovery).orElse(inRow)));
    }
}
