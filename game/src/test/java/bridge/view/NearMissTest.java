package bridge.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearMissTest {

    @ParameterizedTest
    @CsvSource({"u, HINT_LOWER_CASE", "'d ', HINT_LOWER_CASE", "'U ', HINT_SPACE", "'\tD', HINT_SPACE",
        "'U\u00a0', HINT_SPACE", "ㅕ, HINT_HANGUL", "ㅇ, HINT_HANGUL", "'',", "x,", "ud,", "q,", "ㄱ,"})
    void atTheMoveQuestion(String typed, Message hint) {
        assertThat(NearMiss.hintFor(Prompt.MOVE, typed).orElse(null)).isEqualTo(hint);
    }

    @ParameterizedTest
    @CsvSource({"r, HINT_LOWER_CASE", "' Q', HINT_SPACE", "ㄱ, HINT_HANGUL", "ㄲ, HINT_HANGUL", "ㅂ, HINT_HANGUL",
        "ㅃ, HINT_HANGUL", "u,"})
    void atTheRetryQuestion(String typed, Message hint) {
        assertThat(NearMiss.hintFor(Prompt.RETRY, typed).orElse(null)).isEqualTo(hint);
    }

    @ParameterizedTest
    @CsvSource({"'3 ', HINT_SPACE", "1 0, HINT_SPACE", "'2 ',", "a,", "' ',"})
    void atTheLengthQuestion(String typed, Message hint) {
        assertThat(NearMiss.hintFor(Prompt.SIZE, typed).orElse(null)).isEqualTo(hint);
    }
}
