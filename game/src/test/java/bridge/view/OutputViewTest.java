package bridge.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OutputViewTest {

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @Test
    void aMessageWithoutATranslationStaysKorean() {
        OutputView view = new OutputView(new PrintStream(screen, true, UTF_8), Map.of(Message.WELCOME, "Welcome."));

        view.print(Message.WELCOME);
        view.print(Message.RESULT);

        assertThat(screen.toString(UTF_8).lines()).containsExactly("Welcome.", "최종 게임 결과");
    }
}
