package bridge.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeSizeTest {

    @ParameterizedTest
    @ValueSource(ints = {3, 10, 20})
    void plainDigitsInRangeAreASize(int steps) {
        assertThat(BridgeSize.from(String.valueOf(steps)).steps()).isEqualTo(steps);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "2", "21", "-1", "3.0", "03", "+3", "3 ", "３", "2147483648"})
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> BridgeSize.from(typed)).isInstanceOf(BadValueException.class);
    }
}
