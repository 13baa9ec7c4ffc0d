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
import java.util.stream.IntStream;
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
                Story story = new Story(bridgeOf(pattern, size));
                for (int step = 0; step < size; step++) {
                    story.fallAt(step).retry();
                    expect(new Story(story.bridge).fallAt(step).quit());
                }
                expect(story.cross());
            }
        }
    }

    @Test
    void randomGamesFollowTheRules() {
        Random random = new Random(20221116);
        for (int game = 0; game < 300; game++) {
            int size = 3 + random.nextInt(18);
            Story story = new Story(bridgeOf(random.nextInt(), size));
            random.ints(random.nextInt(5), 0, size).forEach(step -> story.fallAt(step).retry());
            expect(random.nextBoolean() ? story.cross() : story.fallAt(random.nextInt(size)).quit());
        }
    }

    @Test
    void aViewOfAnotherKindEndsTheInputAsTheConsoleDoes() {
        InputView silent = new InputView() {
            @Override
            public String readMoving() {
                throw new NoSuchElementException();
            }
        };

        assertThat(Player.types(List.of("3"),
                () -> new BridgeController(Player.gameOn("UDD"), silent, new OutputView()).play(false)))
                .contains("[ERROR] 입력이 끝나 게임을 종료합니다.");
    }

    @Test
    void aBugOutsideAReadIsNotTakenForTheEndOfInput() {
        String tooFewNumbers = "UD";

        assertThatThrownBy(() -> play(tooFewNumbers, List.of("3"))).isInstanceOf(NoSuchElementException.class);
    }

    private static String bridgeOf(int pattern, int size) {
        return IntStream.range(0, size).mapToObj(step -> (pattern >> step & 1) == 1 ? "U" : "D")
                .collect(Collectors.joining());
    }

    private void expect(Story story) {
        assertThat(play(story.bridge, story.typed).lines().collect(Collectors.toList())).isEqualTo(story.printed);
    }

    private String play(String bridge, List<String> typed) {
        return Player.types(typed, () -> result =
                new BridgeController(Player.gameOn(bridge), new InputView(), new OutputView()).play(false));
    }
}
