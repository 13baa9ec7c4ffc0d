package bridge.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest {

    @Test
    void eachKeyNamesItsCommand() {
        assertThat(MovingCommand.from("U")).isEqualTo(MovingCommand.UP);
        assertThat(MovingCommand.from("D")).isEqualTo(MovingCommand.DOWN);
        assertThat(RetryCommand.from("R")).isEqualTo(RetryCommand.RETRY);
        assertThat(RetryCommand.from("Q")).isEqualTo(RetryCommand.QUIT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "u", "UD", "U ", "ㅕ", "\u001b[A", "Q", "UP"})
    void nothingElseIsAMove(String typed) {
        assertThatIllegalArgumentException().isThrownBy(() -> MovingCommand.from(typed));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "r", "RQ", "Q ", "ㅃ", "U", "QUIT"})
    void nothingElseAnswersAFall(String typed) {
        assertThatIllegalArgumentException().isThrownBy(() -> RetryCommand.from(typed));
    }
}
