package camp.nextstep.edu.missionutils;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomsTest {

    // Chance cannot be seeded here. The odds that 1,000 draws miss one of three values are below 1 in 10^175.
    @Test
    void picksEveryNumberOfTheRangeAndNoOther() {
        assertThat(IntStream.range(0, 1000).map(i -> Randoms.pickNumberInRange(-1, 1))).containsOnly(-1, 0, 1);
    }

    @Test
    void theRangeMayEndAtTheLargestInt() {
        assertThat(Randoms.pickNumberInRange(Integer.MAX_VALUE, Integer.MAX_VALUE)).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void listsAreDrawnFromWithoutBeingChanged() {
        assertThat(Randoms.pickNumberInList(List.of(7, 7))).isEqualTo(7);
        assertThat(Randoms.shuffle(List.of(1, 2, 3))).containsExactlyInAnyOrder(1, 2, 3);
        assertThat(Randoms.pickUniqueNumbersInRange(1, 4, 3)).hasSize(3).doesNotHaveDuplicates().isSubsetOf(1, 2, 3, 4);
        assertThatIllegalArgumentException().isThrownBy(() -> Randoms.pickUniqueNumbersInRange(1, 2, 3));
    }

    @Test
    void anEmptyRangeIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Randoms.pickNumberInRange(1, 0));
    }
}
