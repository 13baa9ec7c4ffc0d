package bridge.arcade;

import bridge.text.Text;
import java.util.Locale;
import java.util.stream.IntStream;

/** Places a number of wrong guesses among all equally likely outcomes: the binomial distribution with p = 1/2. */
final class Luck {

    private static final Text COMPARISON = new Text(
            "better than {0} of possible games, equal to {1}, worse than {2}",
            "이번보다 운이 나쁠 확률 {0}, 같을 확률 {1}, 좋을 확률 {2}");
    private static final Text LUCKY = new Text("1 game in {0} is this lucky", "이만큼 운 좋은 게임은 {0}번에 한 번꼴입니다");
    private static final Text UNLUCKY = new Text(
            "1 game in {0} is this unlucky",
            "이만큼 운 나쁜 게임은 {0}번에 한 번꼴입니다");
    // Below this, a share would be printed as 0.0%.
    private static final double TINY_PERCENT = 0.05;

    private final int guesses;
    private final int wrong;

    Luck(int guesses, int wrong) {
        this.guesses = guesses;
        this.wrong = wrong;
    }

    /** At either end, where a share would be none or all, it gives the odds instead. */
    Text comparison() {
        if (percent(0, wrong - 1) < TINY_PERCENT) {
            return LUCKY.with(odds(0, wrong));
        }
        if (percent(wrong + 1, guesses) < TINY_PERCENT) {
            return UNLUCKY.with(odds(wrong, guesses));
        }
        return COMPARISON.with(share(wrong + 1, guesses), share(wrong, wrong), share(0, wrong - 1));
    }

    private String share(int fewestWrong, int mostWrong) {
        return String.format(Locale.ROOT, "%.1f%%", percent(fewestWrong, mostWrong));
    }

    private String odds(int fewestWrong, int mostWrong) {
        return String.format(Locale.ROOT, "%,d", Math.round(100 / percent(fewestWrong, mostWrong)));
    }

    private double percent(int fewestWrong, int mostWrong) {
        long games = IntStream.rangeClosed(fewestWrong, mostWrong).mapToLong(this::gamesWithWrongGuesses).sum();
        return 100.0 * games / (1L << guesses);
    }

    private long gamesWithWrongGuesses(int count) {
        long ways = 1;
        for (int chosen = 1; chosen <= count; chosen++) {
            ways = ways * (guesses - chosen + 1) / chosen;
        }
        return ways;
    }
}
