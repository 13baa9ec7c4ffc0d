package bridge;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.model.BadValueException;
import bridge.view.InputView;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputViewTest {

    private final InputView view = new InputView();

    @Test
    void eachQuestionRefusesABadValueItself() {
        assertRefusesABadValue(view::readBridgeSize);
        assertRefusesABadValue(view::readMoving);
        assertRefusesABadValue(view::readGameCommand);
    }

    private static void assertRefusesABadValue(Runnable read) {
        assertThatThrownBy(() -> Player.types(List.of("X"), read)).isInstanceOf(BadValueException.class);
    }
}
