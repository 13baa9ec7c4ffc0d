package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** Input may end at any of the three questions. */
final class EndOfInputCheck extends GameCheck {

    private static final Text RULE = new Text(
            "When input ends, as after Ctrl-D, the program should end too, with no stack trace and no endless loop.",
            "Ctrl-D 등으로 입력이 끝나면 스택 트레이스나 무한 반복 없이 프로그램도 끝나는 것이 좋습니다.");
    private static final Text CATCH_THE_END = new Text(
            "Console.readLine() throws NoSuchElementException when input ends. Catch it outside your loops.",
            "입력이 끝나면 Console.readLine()이 NoSuchElementException을 던집니다. 반복문 밖에서 잡아주세요.");
    private static final Script START = Script.on("UDD");

    EndOfInputCheck() {
        super(Check.END_OF_INPUT, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS));
    }

    @Override
    Optional<Fault> faultIn(Games games) {
        return firstFault(List.of(START, START.length(), START.length().keys("UU")),
                script -> faultIn(games.play(script.thenEndOfInput())));
    }

    private static Optional<Fault> faultIn(Game game) {
        if (game.outcome.ending().isOrderly()) {
            return Optional.empty();
        }
        return Optional.of(new Fault(game).causedBy(CATCH_THE_END));
    }
}
