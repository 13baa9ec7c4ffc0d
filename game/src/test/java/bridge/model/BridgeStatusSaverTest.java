package bridge.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;

class BridgeStatusSaverTest {

    private final BridgeStatusSaver saver = new BridgeStatusSaver();

    @Test
    void anEmptySaverHasNoStatusToGive() {
        assertThatIllegalStateException().isThrownBy(saver::getStatus);
        assertThat(saver.isEmpty()).isTrue();
    }

    @Test
    void itGivesBackWhatWasSet() {
        BridgeStatus status = BridgeStatus.startOf(List.of("U", "D", "D"));
        saver.setStatus(status);
        assertThat(saver.getStatus()).isSameAs(status);
        assertThat(saver.isEmpty()).isFalse();
    }
}
