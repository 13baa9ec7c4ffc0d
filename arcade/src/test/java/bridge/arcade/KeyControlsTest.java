package bridge.arcade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.seed.Seed;
import bridge.terminal.Terminal;
import bridge.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Single keys on the bridge of seed 42, which begins U, D, D. */
class KeyControlsTest {

    private static final String UP = "\033[A";
    private static final String DOWN = "\033OB";

    private final Round round = new Round(new Seed(42));
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"3\nudd", "3\n" + UP + DOWN + DOWN, "3\nㅕㅇㅇ", "3\n\033u \n\033[3~dxd", "4\1773\nudd",
        "123\nx3\nudd"})
    void eachKeyIsOneMoveAndOthersCostNothing(String keys) {
        press(keys);

        assertThat(round.isWon()).isTrue();
        assertThat(round.score().orElseThrow().status().attempts()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", " ", "r", "ㄱ"})
    void afterAFallMovesDoNothingUntilARetry(String retry) {
        press("3\nuu" + "ddu" + DOWN + retry + "udd");

        assertThat(round.isWon()).isTrue();
        assertThat(round.score().orElseThrow().slips()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "Q", "ㅂ", "\4"})
    void theseQuitAtOnce(String key) {
        press("3\nu" + key + "dd");

        assertThat(round.score().orElseThrow().position()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\033]11;rgb:dddd/0000/0000\007", "\033]10;rgb:dddd/dddd/dddd\033\\",
        "\033P>|tmux 3.3a\033\\", "\033[?64;1;2;6;9;15;16;17;18;21;22;28c", "\033[?1u", "\033[12;1R", "\033]"})
    void aReplyOfTheTerminalIsNoKey(String reply) {
        press("3\n" + reply + "u" + reply + DOWN + reply + "d");

        assertThat(round.isWon()).isTrue();
        assertThat(out.toString(UTF_8)).doesNotContain("[ERROR]");
    }

    @Test
    void aKeyThatIsNoMoveIsNamed() {
        press("3\n\033[D");

        assertThat(out.toString(UTF_8)).contains("[ERROR] '←' is not a move");
    }

    private void press(String keys) {
        Terminal terminal = new Terminal(new ByteArrayInputStream(keys.getBytes(UTF_8)), out, out);
        terminal.prefer(Language.ENGLISH);
        Screen screen = new Screen(terminal, Style.PIPE, Optional.empty());
        screen.open(() -> {});
        new KeyControls(new KeyReader(terminal), screen, round).play();
        terminal.flush();
    }
}
