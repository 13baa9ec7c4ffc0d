package bridge.arcade;

import bridge.text.Text;
import java.util.Locale;
import java.util.stream.IntStream;

/** Places a number of wrong guesses among all equally likely outcomes: the binomial distribution with p = 1/2. */
final class Luck {

    private static final Text COMPARISON = new Text(
            "better than {0} of possible games, equal to {1}, worse than {2}",
            "가능한 모든 게임 중 {0}보다 좋고 {1}와 같고 {2}보다 나쁨");

    private final int guesses;
    private final int wrong;

    Luck(int guesses, int wrong) {
        this.guesses = guesses;
        this.wrong = wrong;
    }

    Text comparison() {
        return COMPARISON.with(share(wrong + 1, guesses), share(wrong, wrong), share(0, wrong - 1));
    }

    private String share(int fewestWrong, int mostWrong) {
        long games = IntStream.rangeClosed(fewestWrong, mostWrong).mapToLong(this::gamesWithWrongGuesses).sum();
        return percent(100.0 * games / (1L << guesses));
    }

    private long gamesWithWrongGuesses(int count) {
        long ways = 1;
        for (int chosen = 1; chosen <= count; chosen++) {
            ways = ways * (guesses - chosen + 1) / chosen;
        }
        return ways;
    }

    // Rounding must not turn "a few" into "none", nor "nearly all" into "all".
    private static String percent(double exact) {
        if (exact > 0 && exact < 0.05) {
            return "<0.1%";
        }
        if (exact >= 99.95) {
            return ">99.9%";
        }
        return String.format(Locale.ROOT, "%.1f%%", exact);
    }
}
