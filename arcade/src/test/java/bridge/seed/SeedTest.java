package bridge.seed;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.BridgeMaker;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedTest {

    // Players share seeds, so these must hold in every release.
    @ParameterizedTest
    @CsvSource({"0, UDDUDDDUDUDUUUUUDUDU", "1, UUUDDUUUDUDUDUDDUUUU", "42, UDDDDUDUDUDDUUUDDDDU",
        "20261225, DDUDUDUDUUDDDDDUDDDD", "-1, UUDDUUUDUDDUDUDUDDDD", "9223372036854775807, DUUDDDDUUUUDUUUUDUUD"})
    void aSeedAlwaysGivesTheSameBridge(long seed, String bridge) {
        assertThat(bridgeOf(seed)).isEqualTo(bridge);
    }

    @Test
    void neighbouringSeedsAgreeAtEachStepAboutHalfTheTime() {
        List<String> bridges = LongStream.rangeClosed(20260101, 20261101).mapToObj(SeedTest::bridgeOf)
                .collect(Collectors.toList());
        for (int step = 0; step < 20; step++) {
            int at = step;
            assertThat(IntStream.range(0, 1000).filter(i -> bridges.get(i).charAt(at) == bridges.get(i + 1).charAt(at))
                    .count()).isBetween(440L, 560L);
        }
    }

    @Test
    void aDaysSeedIsItsDate() {
        assertThat(Seed.of(LocalDate.of(2027, 1, 5))).hasToString("20270105");
    }

    private static String bridgeOf(long seed) {
        return String.join("", new BridgeMaker(new Seed(seed).generator()).makeBridge(20));
    }
}
