package bridge.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuckTest {

    // For 10 guesses, the 1,024 outcomes with 0, 1, 2, ... wrong number 1, 10, 45, 120, 210, 252, ...
    @ParameterizedTest
    @CsvSource({"3, 1, 50.0%, 37.5%, 12.5%", "10, 4, 62.3%, 20.5%, 17.2%", "20, 10, 41.2%, 17.6%, 41.2%"})
    void luckIsPlacedInTheBinomialDistribution(int guesses, int wrong, String better, String equal, String worse) {
        assertThat(new Luck(guesses, wrong).comparison().in(Language.ENGLISH))
                .isEqualTo("better than %s of possible games, equal to %s, worse than %s", better, equal, worse);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"3 # 0 # 1 game in 8 is this lucky", "1 # 1 # 1 game in 2 is this unlucky",
        "20 # 0 # 1 game in 1,048,576 is this lucky", "20 # 19 # 1 game in 49,932 is this unlucky"})
    void theExtremesAreToldAsOdds(int guesses, int wrong, String sentence) {
        assertThat(new Luck(guesses, wrong).comparison().in(Language.ENGLISH)).isEqualTo(sentence);
    }
}
