package bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeMakerTest {

    @Test
    void theLongestBridgeHasTwentySteps() {
        assertThat(new BridgeMaker(() -> 0).makeBridge(20)).hasSize(20).containsOnly("D");
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 0, 2, 21, Integer.MAX_VALUE})
    void aBadSizeIsRefusedBeforeAnyNumberIsDrawn(int size) {
        BridgeMaker maker = new BridgeMaker(List.<Integer>of().iterator()::next);
        assertThatIllegalArgumentException().isThrownBy(() -> maker.makeBridge(size));
    }

    @Test
    void aNumberOtherThanZeroOrOneIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new BridgeMaker(() -> 2).makeBridge(3));
    }
}
