package camp.nextstep.edu.missionutils.test;

import static camp.nextstep.edu.missionutils.test.Assertions.assertRandomNumberInRangeTest;
import static camp.nextstep.edu.missionutils.test.Assertions.assertSimpleTest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import camp.nextstep.edu.missionutils.Console;
import camp.nextstep.edu.missionutils.Randoms;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class TestSupportTest extends NsTest {

    @Override
    protected void runMain() {
        System.out.println(" " + Console.readLine());
        System.out.println(Console.readLine());
    }

    @Test
    void runTypesTheLinesAndOutputIsTrimmed() {
        run("다리", "3");
        assertThat(output()).isEqualTo("다리" + System.lineSeparator() + "3");
    }

    @Test
    void onlyRunExceptionForgivesTheEndOfInput() {
        runException("a");
        assertThat(output()).isEqualTo("a");
        assertThatThrownBy(() -> run("a")).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void scriptedNumbersComeInOrderAndTheLastRepeats() {
        assertRandomNumberInRangeTest(() -> assertThat(IntStream.range(0, 4).map(i -> Randoms.pickNumberInRange(0, 9)))
                .containsExactly(7, 2, 5, 5), 7, 2, 5);
    }

    @Test
    void aFailureIsPassedOnAndEndsTheScript() {
        Executable failing = () -> assertThat(true).isFalse();
        assertThatThrownBy(() -> assertSimpleTest(failing)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> assertRandomNumberInRangeTest(failing, 7)).isInstanceOf(AssertionError.class);
        assertThat(Randoms.pickNumberInRange(1, 1)).isEqualTo(1);
    }

    @Test
    void onlyTheTestsOwnThreadGetsTheNumbers() {
        assertRandomNumberInRangeTest(() -> assertThat(
                CompletableFuture.supplyAsync(() -> Randoms.pickNumberInRange(1, 1)).join()).isEqualTo(1), 7);
    }

    @Test
    void theOtherMethodsCanBeScriptedToo() {
        Assertions.assertShuffleTest(
                () -> assertThat(List.of(Randoms.shuffle(List.of(1, 2)), Randoms.shuffle(List.of(3))))
                .containsOnly(List.of(9)), List.of(9));
        Assertions.assertRandomNumberInListTest(() -> assertThat(
                List.of(Randoms.pickNumberInList(List.of(1)), Randoms.pickNumberInRange(1, 2))).containsExactly(8, 0),
                8);
    }

    @Test
    void aTestThatNeverEndsTimesOut() {
        assertThatThrownBy(() -> assertSimpleTest(() -> Thread.sleep(Long.MAX_VALUE)))
                .hasMessage("execution timed out after 1000 ms");
    }
}
