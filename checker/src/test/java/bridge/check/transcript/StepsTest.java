package bridge.check.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.recording.EndKind;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.Reply;
import bridge.check.recording.RunEnd;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import bridge.check.recording.Script;
import bridge.check.recording.ScriptedNumbers;
import bridge.check.recording.Sleep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each game is its replies, one for each typed line, with the lines of a reply joined by slashes. */
class StepsTest {
    private static final String MOVE = "이동할 칸을 선택해주세요. (위: U, 아래: D)";
    private static final Script GAME = Script.on("UDD").length().keys("U").badLines(List.of("X")).keys("DD");
    private static final List<String> RIGHT = List.of("다리 건너기 게임을 시작합니다./다리의 길이를 입력해주세요.", MOVE,
            "[ O ]/[   ]/" + MOVE, "[ERROR] no/" + MOVE, "[ O |   ]/[   | O ]/" + MOVE,
            "[ O |   |   ]/[   | O | O ]/최종 게임 결과/[ O |   |   ]/[   | O | O ]/게임 성공 여부: 성공/총 시도한 횟수: 1");

    @Test
    void onlyTheRightGameIsFlawless() {
        assertThat(steps(RIGHT).areFlawless()).isTrue();
        assertThat(steps(with(RIGHT, 1, "이동", "옮길")).areFlawless()).isFalse();
        assertThat(steps(with(RIGHT, 5, ": 1", ": 2")).areFlawless()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"2 # [ O ] # [ X ]", "3 # [ERROR] no # [ O | X ]", "3 # [ERROR] # ''",
        "4 # 이동할 # 옮길", "5 # 성공/ # 실패/"})
    void whatWasRightMustStayRightInAGameWhoseCountIsWrong(int step, String right, String wrong) {
        List<String> miscounts = with(RIGHT, 5, ": 1", ": 2");
        List<String> harmed = with(miscounts, step, right, wrong);

        assertThat(steps(miscounts).getWorseIn(steps(harmed))).isTrue();
        assertThat(steps(harmed).getWorseIn(steps(miscounts))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"RETURNED, CRASHED, true", "CRASHED, FLOODED, true", "CRASHED, RETURNED, false",
            "STUCK, CRASHED, false"})
    void noGameMayCrashOrHangSooner(EndKind before, EndKind after, boolean isWorse) {
        assertThat(steps(RIGHT.subList(0, 4), before).getWorseIn(steps(RIGHT.subList(0, 4), after))).isEqualTo(isWorse);
    }

    @Test
    void aValidValueThatCrashedMayNotBeRefusedInstead() {
        Steps crashes = steps(List.of(RIGHT.get(0), MOVE, ""), EndKind.CRASHED);

        assertThat(crashes.getWorseIn(steps(with(RIGHT, 2, "[ O ]/[   ]", "[ERROR] no")))).isTrue();
        assertThat(crashes.getWorseIn(steps(RIGHT))).isFalse();
    }

    @Test
    void aGameThatHasGoneWrongIsComparedOnlyWhileTheTypedLinesFitBoth() {
        List<String> wrong = with(RIGHT, 2, "[ O ]", "[ 0 ]");

        assertThat(steps(wrong).getWorseIn(steps(with(RIGHT, 4, "| O", "| X")))).isFalse();
        assertThat(steps(wrong).getWorseIn(steps(with(wrong, 4, "| O", "| X")))).isTrue();
    }

    @Test
    void aRightMapWithAnotherQuestionEndsTheComparison() {
        List<String> asksToRetry = with(RIGHT, 2, MOVE, "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)");

        assertThat(steps(asksToRetry).getWorseIn(steps(with(asksToRetry, 4, "[ O |   ]", "[ERROR]")))).isFalse();
    }

    @Test
    void aNewCrashCountsEvenAfterAnotherQuestion() {
        List<String> asksToRetry = with(RIGHT, 2, MOVE, "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)");

        assertThat(steps(asksToRetry).getWorseIn(steps(asksToRetry.subList(0, 4), EndKind.CRASHED))).isTrue();
    }

    private static List<String> with(List<String> replies, int step, String right, String wrong) {
        List<String> changed = new ArrayList<>(replies);
        assertThat(changed.get(step)).contains(right);
        changed.set(step, changed.get(step).replace(right, wrong));
        return changed;
    }

    private static Steps steps(List<String> replies) {
        return steps(replies, EndKind.RETURNED);
    }

    private static Steps steps(List<String> replies, EndKind ending) {
        List<Reply> recorded = IntStream.range(0, replies.size())
                .mapToObj(at -> new Reply(at, replies.get(at).replace('/', '\n') + "\n", ""))
                .collect(Collectors.toList());
        return new Steps(new PlayedGame(new Scenario(EntryPoint.MAIN, GAME), 0,
                new RunRecord(new RunEnd(ending), recorded, new ScriptedNumbers(""), Sleep.NONE)));
    }
}
