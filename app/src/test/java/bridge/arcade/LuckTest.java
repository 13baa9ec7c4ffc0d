package bridge.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuckTest {

    // For 10 guesses, the 1,024 outcomes with 0, 1, 2, ... wrong number 1, 10, 45, 120, 210, 252, ...
    @ParameterizedTest
    @CsvSource({"3, 0, 87.5%, 12.5%, 0.0%", "10, 4, 62.3%, 20.5%, 17.2%", "20, 10, 41.2%, 17.6%, 41.2%",
        "20, 0, >99.9%, <0.1%, 0.0%", "20, 20, 0.0%, <0.1%, >99.9%"})
    void luckIsPlacedInTheBinomialDistribution(int guesses, int wrong, String better, String equal, String worse) {
        assertThat(new Luck(guesses, wrong).comparison().in(Language.ENGLISH))
                .isEqualTo("better than %s of possible games, equal to %s, worse than %s", better, equal, worse);
    }
}
