package bridge;

import static camp.nextstep.edu.missionutils.test.Assertions.assertRandomNumberInRangeTest;
import static camp.nextstep.edu.missionutils.test.Assertions.assertSimpleTest;
import static org.assertj.core.api.Assertions.assertThat;

import camp.nextstep.edu.missionutils.test.NsTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plays through main, as the course's own ApplicationTest does. */
class WholeGameTest extends NsTest {

    @Override
    protected void runMain() {
        Application.main(new String[0]);
    }

    @Test
    void theMakerTurnsOneZeroZeroIntoUpDownDown() {
        BridgeNumberGenerator oneZeroZero = List.of(1, 0, 0).iterator()::next;

        assertThat(new BridgeMaker(oneZeroZero).makeBridge(3)).isEqualTo(List.of("U", "D", "D"));
    }

    @Test
    void aWinAtTheFirstAttemptEndsWithTheUpperRowAboveTheLower() {
        assertRandomNumberInRangeTest(() -> run("3", "U", "D", "U"), 1, 0, 1);

        assertThat(output().lines()).endsWith(
                "최종 게임 결과", "[ O |   | O ]", "[   | O |   ]", "", "게임 성공 여부: 성공", "총 시도한 횟수: 1");
    }

    @Test
    void aLengthThatIsNoNumberGetsAnError() {
        assertSimpleTest(() -> runException("a"));

        assertThat(output()).contains("[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.");
    }

    @Test
    void theBridgeComesFromTheCourseLibrary() {
        assertRandomNumberInRangeTest(() -> run("4", "D", "U", "U", "D"), 0, 1, 1, 0);
        assertThat(output().lines()).endsWith(
                "[   | O | O |   ]", "[ O |   |   | O ]", "", "게임 성공 여부: 성공", "총 시도한 횟수: 1");
    }

    @Test
    void aRejectedLengthDrawsNoNumber() {
        assertRandomNumberInRangeTest(() -> run("2", "21", "3", "U", "D", "U"), 1, 0, 1, 0);
        assertThat(output()).contains("게임 성공 여부: 성공");
    }

    @Test
    void everyRunOfMainStartsFresh() {
        assertRandomNumberInRangeTest(() -> run("3", "D", "R", "U", "U", "U"), 1);
        String first = output();
        assertRandomNumberInRangeTest(() -> run("3", "D", "R", "U", "U", "U"), 1);
        assertThat(output()).isEqualTo(first + System.lineSeparator() + first).endsWith("총 시도한 횟수: 2");
    }

    @Test
    void typedControlCharactersAreNeverPrintedBack() {
        assertRandomNumberInRangeTest(() -> run("\u0007", "3", "\u001b[A", "D", "\u001b[B", "Q"), 1);
        assertThat(output()).doesNotContain("\u001b", "\u0007", "Exception");
        assertThat(output().lines().filter(line -> line.startsWith("[ERROR] "))).hasSize(3);
    }

    @Test
    void theEndOfInputIsReportedAndMainReturns() {
        run("a");
        assertThat(output()).endsWith("[ERROR] 입력이 끝나 게임을 종료합니다.");
    }
}
