package bridge.check.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Recordings;
import bridge.check.recording.Script;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrueTextsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"LENGTH # [ERROR] 3~20 사이만 # true", "LENGTH # [ERROR] 13부터 200까지 # false",
        "LENGTH # [ERROR] 2, 3, 20 # false", "MOVE # [ERROR] U나 D만 # true", "MOVE # [ERROR] UP, DOWN # false",
        "MOVE # [ERROR] U, D, u, d # false", "MOVE # [ERROR] U, D, R, Q # false", "MOVE # [ERROR] R 또는 Q # false",
        "RETRY # [ERROR] Q만 됩니다 # false", "RETRY # [ERROR] R(재시도), Q(종료) 중 1개 # true",
        "RETRY # [ERROR] 길이 3~20, 이동 U/D, 재시도 R/Q # true", "RETRY # [ERROR] R, Q: null # false",
        "LENGTH # [ERROR] 3~20을 입력하세요!! # true", "LENGTH # [ERROR] 숫자가 아닙니다. 3~20을 입력하세요. # false",
        "LENGTH # [ERROR] 숫자가 아닙니다 3~20을 입력하세요 # false", "LENGTH # [ERROR] Enter 3 to 20. No letters # false"})
    void aTextThatTheValueNeverGotMustBeOneSentenceWithTheWholeRule(Question question, String line, boolean isTrue) {
        assertThat(allows(question, List.of("", "none"), "%").test(new ErrorText(line))).isEqualTo(isTrue);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"LENGTH # 2 # 2부터 20까지 # 2 # true", "LENGTH # 1 # 너무 짧습니다 # 2 # false",
        "LENGTH # 2 # 3 이상 # 21 # false", "LENGTH # U # 숫자가 아닙니다 # , # false", "MOVE # X # 없는 키입니다 # u # false",
        "MOVE # X # 없는 키입니다. 다시 # X # true", "MOVE # X # null # X # false"})
    void aValueKeepsItsOwnTextAndBorrowsNone(Question question, String told, String words, String value,
            boolean isTrue) {
        assertThat(allows(question, List.of(told, words), value).test(new ErrorText("[ERROR] " + words)))
                .isEqualTo(isTrue);
    }

    private static Predicate<ErrorText> allows(Question question, List<String> toldAndWords, String value) {
        Script telling = question.usual.with(toldAndWords.subList(0, 1));
        Recordings solution = new Recordings((printed, script, typed) ->
                script.equals(telling) && script.isBad(typed - 1) ? "\033[31m[Error]: " + toldAndWords.get(1) : "");
        return new TrueTexts(new PlayedGames(solution::of), question.usual.with(List.of(value)))::allow;
    }
}
