package bridge.check.causes;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Recordings;
import bridge.check.recording.Script;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrueTextsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"LENGTH # [ERROR] 3~20 사이만 # true", "LENGTH # [ERROR] 13부터 200까지 # false",
        "LENGTH # [ERROR] 2, 3, 20 # false", "MOVE # [ERROR] U나 D만 # true", "MOVE # [ERROR] UP, DOWN # false",
        "MOVE # [ERROR] U, D, u, d # false", "MOVE # [ERROR] U, D, R, Q # false", "MOVE # [ERROR] R 또는 Q # false",
        "RETRY # [ERROR] Q만 됩니다 # false", "RETRY # [ERROR] R(재시도), Q(종료) 중 1개 # true",
        "RETRY # [ERROR] 길이 3~20, 이동 U/D, 재시도 R/Q # true", "RETRY # [ERROR] R, Q: null # false"})
    void aTextThatNoValueGotMustStateTheRuleOfItsOwnQuestion(Question question, String line, boolean isAllowed) {
        assertThat(whereTheOnlyWordsAre("", "none", question).allow(new ErrorText(line), "%")).isEqualTo(isAllowed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"LENGTH # 1 # 너무 짧습니다 # 2 # true", "LENGTH # 22 # 너무 깁니다 # 100 # true",
        "LENGTH # 1 # 2부터 20까지 # 2 # false", "LENGTH # 2 # 2부터 20까지 # 2 # true",
        "LENGTH # U # 숫자가 아닙니다 # 21 # false", "LENGTH # U # 숫자가 아닙니다 # , # true",
        "LENGTH # U # 숫자가 아닙니다 # '' # false", "LENGTH # 99999999999999999999 # 숫자가 아닙니다 # 21 # false",
        "LENGTH # -1 # 숫자가 아닙니다 # 2 # false", "LENGTH # 0 # 양수만 됩니다 # 21 # false",
        "MOVE # X # 없는 키입니다 # u # true", "MOVE # u # 대문자만 # X # false",
        "MOVE # X # 3부터 20까지 # u # false", "MOVE # X # null # X # false"})
    void aTextIsLentOnlyByAPlainValueOfTheSameKind(Question question, String told, String words, String value,
            boolean isAllowed) {
        assertThat(whereTheOnlyWordsAre(told, words, question).allow(new ErrorText("[ERROR] " + words), value))
                .isEqualTo(isAllowed);
    }

    private static TrueTexts whereTheOnlyWordsAre(String told, String words, Question question) {
        Script telling = question.usual.with(List.of(told));
        Recordings solution = new Recordings((printed, script, typed) ->
                script.equals(telling) && script.isBad(typed - 1) ? "\033[31m[Error]: " + words + "\n" : "");
        return new TrueTexts(new PlayedGames(solution::of), question, question.usual);
    }
}
