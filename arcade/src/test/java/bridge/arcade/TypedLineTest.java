package bridge.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.model.MovingCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedLineTest {

    @ParameterizedTest
    @CsvSource({"uudd, UUDD", "' U d\t', UD", "ｕＤ\u3000ｄ, UDD", "↑↓, UD", "'\033[A\033OB\033OA\033[B', UDUD",
        "ㅕㅇ, UD", "여, DU", "영, DUD", "ㅕ여영ㅇ, UDUDUDD",
        "'u\033]11;rgb:dddd/0000/0000\007d', UD"})
    void movesAreForgiven(String line, String keys) {
        assertThat(new TypedLine(line).asMoves().stream().map(MovingCommand::key)).containsExactly(keys.split(""));
    }

    @ParameterizedTest
    @CsvSource({"uxd, x", "uuq, q", "역, 역", "아, 아", "ü, ü", "u😀, 😀", "'u\033[D', ←", "'u\033[3~', \\e[3~",
        "'u\007d', \\u0007"})
    void theFirstThingThatIsNoMoveIsNamed(String line, String named) {
        assertThatThrownBy(new TypedLine(line)::asMoves).hasMessageStartingWith("'" + named + "' is not a move");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", " Q ", "ｑ", "ㅂ", "ㅃ"})
    void theseQuit(String line) {
        assertThat(new TypedLine(line).isQuit()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "r", "Ｒ", "ㄱ", "ㄲ"})
    void theseRetry(String line) {
        assertThat(new TypedLine(line).asMovesAfterRetry()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"rud, UD", "R ↓, D", "겨, U", "경ㅇ, UDD"})
    void movesMayFollowARetry(String line, String keys) {
        assertThat(new TypedLine(line).asMovesAfterRetry().stream().map(MovingCommand::key))
                .containsExactly(keys.split(""));
    }

    @ParameterizedTest
    @CsvSource({"u, u", "rx, x", "rr, r"})
    void nothingElseRetries(String line, String named) {
        assertThatThrownBy(new TypedLine(line)::asMovesAfterRetry).hasMessageStartingWith("'" + named + "'");
    }

    @Test
    void aLengthIsForgivenItsSpacesAndWidth() {
        assertThat(new TypedLine(" １２ ").asLength()).isEqualTo(12);
        assertThatThrownBy(new TypedLine("21")::asLength).hasMessageContaining("3 to 20");
    }
}
