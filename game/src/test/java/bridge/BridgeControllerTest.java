package bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.model.BridgeStatus;
import bridge.model.GameStatus;
import bridge.view.InputView;
import bridge.view.OutputView;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BridgeControllerTest {

    private Optional<BridgeStatus> result;

    @Test
    void theResultIsReturned() {
        play("UDD", List.of("3", "D", "R", "U", "D", "D"));
        assertThat(result.map(BridgeStatus::gameStatus)).contains(GameStatus.SUCCESS);
        assertThat(result.map(BridgeStatus::attempts)).contains(2L);
    }

    @Test
    void thereIsNoResultWhenNoGameBegan() {
        play("UDD", List.of("a"));
        assertThat(result).isEmpty();
    }

    @Test
    void everyBridgeUpToLengthEightCanBeLostAtEveryStepAndThenWon() {
        for (int size = 3; size <= 8; size++) {
            for (int pattern = 0; pattern < 1 << size; pattern++) {
                assertCanBeLostAtEveryStepAndThenWon(bridgeOf(pattern, size));
            }
        }
    }

    private void assertCanBeLostAtEveryStepAndThenWon(String bridge) {
        Story story = new Story(bridge);
        for (int step = 0; step < bridge.length(); step++) {
            story.fallAt(step).retry();
            assertPlaysAs(new Story(bridge).fallAt(step).quit());
        }
        assertPlaysAs(story.cross());
    }

    @Test
    void randomGamesFollowTheRules() {
        Random random = new Random(20221116);
        for (int game = 0; game < 300; game++) {
            assertPlaysAs(randomStory(random));
        }
    }

    @Test
    void aViewOfAnotherKindEndsTheInputAsTheConsoleDoes() {
        String screen = Player.types(List.of("3"),
                () -> new BridgeController(Player.gameOn("UDD"), new ViewWithNoMoves(), new OutputView()).play(false));

        assertThat(screen).contains("[ERROR] 입력이 끝나 게임을 종료합니다.");
    }

    @Test
    void aBugOutsideAReadIsNotTakenForTheEndOfInput() {
        String tooFewNumbers = "UD";

        assertThatThrownBy(() -> play(tooFewNumbers, List.of("3"))).isInstanceOf(NoSuchElementException.class);
    }

    private static Story randomStory(Random random) {
        int size = 3 + random.nextInt(18);
        Story story = new Story(bridgeOf(random.nextInt(1 << size), size));
        random.ints(random.nextInt(5), 0, size).forEach(step -> story.fallAt(step).retry());
        if (random.nextBoolean()) {
            return story.cross();
        }
        return story.fallAt(random.nextInt(size)).quit();
    }

    /** Spells the binary digits of a number as a bridge. The leading 1 keeps its zeros. */
    private static String bridgeOf(int pattern, int size) {
        return Integer.toBinaryString(1 << size | pattern).substring(1).replace('1', 'U').replace('0', 'D');
    }

    private void assertPlaysAs(Story story) {
        assertThat(play(story.bridge, story.typed).lines().collect(Collectors.toList())).isEqualTo(story.printed);
    }

    private String play(String bridge, List<String> typed) {
        BridgeGame game = Player.gameOn(bridge);
        return Player.types(typed,
                () -> result = new BridgeController(game, new InputView(), new OutputView()).play(false));
    }

    private static final class ViewWithNoMoves extends InputView {

        @Override
        public String readMoving() {
            throw new NoSuchElementException();
        }
    }
}
