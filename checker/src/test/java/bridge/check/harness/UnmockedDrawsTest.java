package bridge.check.harness;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.check.recording.RunEnd;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnmockedDrawsTest {
    private static final int ROUNDS = 9;
    private static final int STEPS = 20;

    @Test
    void anyTwoStepsAreAlikeInOneRoundAndDifferInAnother() {
        List<int[]> bridges = IntStream.range(0, ROUNDS).mapToObj(round -> drawsOf(roundOf(round)))
                .collect(Collectors.toList());

        for (int pair = 0; pair < STEPS * STEPS; pair++) {
            int one = pair / STEPS;
            int other = pair % STEPS;
            assertThat(bridges.stream().map(steps -> steps[one] == steps[other]).distinct()).as(one + " and " + other)
                    .hasSize(one == other ? 1 : 2);
        }
    }

    @Test
    void aTestAloneGetsTheNumbersThatItFailedOn() {
        FailedTest failed = new FailedTest("A A.a", new RunEnd(EndKind.CRASHED));
        failed.drawsBefore = 5;

        assertThat(drawsOf(roundOf(1).only(failed))).startsWith(Arrays.copyOfRange(drawsOf(roundOf(1)), 5, STEPS));
    }

    private static TestRound roundOf(int number) {
        return new TestRound(null, List.of(), number, Duration.ZERO);
    }

    private static int[] drawsOf(TestRound round) {
        UnmockedDraws draws = new UnmockedDraws(Thread::currentThread, round);
        return IntStream.generate(() -> draws.applyAsInt(0, 1)).limit(STEPS).toArray();
    }
}
