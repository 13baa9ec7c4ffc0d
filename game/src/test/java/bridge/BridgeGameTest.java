package bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import bridge.model.MovingCommand;
import org.junit.jupiter.api.Test;

class BridgeGameTest {

    private final BridgeGame game = Player.gameOn("UDD" + "DDD");

    @Test
    void nothingCanBeDoneBeforeTheStart() {
        assertThat(game.hasStarted()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> game.move(MovingCommand.UP));
        assertThatIllegalStateException().isThrownBy(game::retry);
    }

    @Test
    void aRetryKeepsTheBridge() {
        game.start(3);
        game.move(MovingCommand.DOWN);
        game.retry();
        game.move(MovingCommand.DOWN);
        assertThat(game.status().hasFallen()).isTrue();
        assertThat(game.status().attempts()).isEqualTo(2);
    }

    @Test
    void aNewStartHasANewBridgeAndCountsFromOne() {
        game.start(3);
        game.move(MovingCommand.DOWN);
        game.retry();
        game.start(3);
        game.move(MovingCommand.DOWN);
        assertThat(game.status().hasFallen()).isFalse();
        assertThat(game.status().attempts()).isEqualTo(1);
    }
}
