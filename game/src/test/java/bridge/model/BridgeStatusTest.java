package bridge.model;

import static bridge.model.MovingCommand.DOWN;
import static bridge.model.MovingCommand.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeStatusTest {

    private final BridgeStatus start = BridgeStatus.startOf(List.of("U", "D", "D"));

    @ParameterizedTest
    @CsvSource({"'', IN_PROGRESS, false", "UD, IN_PROGRESS, false", "D, FAIL, true", "UDU, FAIL, true",
        "UDD, SUCCESS, true"})
    void theMovesDecideTheStatus(String moves, GameStatus expected, boolean needsRestart) {
        BridgeStatus status = after(moves);
        assertThat(status.gameStatus()).isEqualTo(expected);
        assertThat(status.needsRestart()).isEqualTo(needsRestart);
        assertThat(status.isInProgress()).isEqualTo(expected == GameStatus.IN_PROGRESS);
        assertThat(status.hasFallen()).isEqualTo(expected == GameStatus.FAIL);
        assertThat(status.hasCrossed()).isEqualTo(expected == GameStatus.SUCCESS);
    }

    @Test
    void aRetryClearsTheMovesAndCountsTheAttempt() {
        BridgeStatus retried = after("UU").afterRetry();
        assertThat(retried.moves()).isEmpty();
        assertThat(retried.attempts()).isEqualTo(2);
        assertThat(retried.hasMoved()).isTrue();
    }

    @Test
    void aStatusNeverChanges() {
        assertThat(start.afterMove(UP).moves()).containsExactly(UP);
        assertThat(start.hasMoved()).isFalse();
        assertThatThrownBy(() -> start.moves().add(UP)).isInstanceOf(UnsupportedOperationException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"D", "UDD"})
    void noMoveFollowsTheEndOfAnAttempt(String moves) {
        assertThatIllegalStateException().isThrownBy(() -> after(moves).afterMove(DOWN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "U", "UDD"})
    void onlyAFallCanBeRetried(String moves) {
        assertThatIllegalStateException().isThrownBy(() -> after(moves).afterRetry());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 21})
    void noGameStartsOnABridgeOfAWrongLength(int length) {
        assertThatIllegalArgumentException().isThrownBy(() -> BridgeStatus.startOf(Collections.nCopies(length, "U")));
    }

    private BridgeStatus after(String moves) {
        BridgeStatus status = start;
        for (char key : moves.toCharArray()) {
            status = status.afterMove(MovingCommand.from(String.valueOf(key)));
        }
        return status;
    }
}
