package camp.nextstep.edu.missionutils;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomsTest {

    // Chance cannot be seeded here. The odds that 1,000 draws miss one of three values are below 1 in 10^175.
    @Test
    void picksEveryNumberOfTheRangeAndNoOther() {
        assertThat(IntStream.range(0, 1000).map(i -> Randoms.pickNumberInRange(-1, 1))).containsOnly(-1, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0, startInclusive cannot be greater than endInclusive.",
        "5, 2147483647, 0, endInclusive cannot be greater than Integer.MAX_VALUE.",
        "-1, 2147483646, 0, the input range is too large.", "1, 2, -1, count cannot be less than zero.",
        "1, 2, 3, count cannot be greater than the input range."})
    void refusesWhatTheCoursesLibraryDoesInItsWords(int start, int end, int count, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> Randoms.pickUniqueNumbersInRange(start, end, count))
                .withMessage(message);
    }

    @Test
    void listsAreDrawnFromWithoutBeingChanged() {
        assertThat(Randoms.pickNumberInList(List.of(7, 7))).isEqualTo(7);
        assertThat(Randoms.shuffle(List.of(1, 2, 3))).containsExactlyInAnyOrder(1, 2, 3);
        assertThat(Randoms.pickUniqueNumbersInRange(1, 4, 3)).hasSize(3).doesNotHaveDuplicates().isSubsetOf(1, 2, 3, 4);
        assertThatIllegalArgumentException().isThrownBy(() -> Randoms.pickNumberInList(List.of()))
                .withMessage("numbers cannot be empty.");
    }

    @Test
    void anEmptyRangeIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Randoms.pickNumberInRange(1, 0));
    }
}
