package bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.model.BadValueException;
import bridge.view.InputView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputViewTest {

    private final InputView view = new InputView();

    @Test
    void aLengthThatIsNoNumberIsRefused() {
        assertThatThrownBy(() -> Player.types(List.of("X"), view::readBridgeSize))
                .isInstanceOf(BadValueException.class);
    }

    @Test
    void theOtherAnswersComeAsTheyWereTyped() {
        List<String> answers = new ArrayList<>();

        Player.types(List.of("u ", "X"), () -> answers.addAll(List.of(view.readMoving(), view.readGameCommand())));

        assertThat(answers).containsExactly("u ", "X");
    }
}
