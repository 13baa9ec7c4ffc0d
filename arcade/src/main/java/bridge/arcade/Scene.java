package bridge.arcade;

import bridge.text.Text;
import java.util.Optional;

/** What there is to show: the round so far, and a notice beside it. */
final class Scene {

    final Optional<Score> score;
    final boolean withRules;
    final Optional<Text> error;
    /** What has been typed of the length, where the terminal does not echo it. */
    final String digits;

    private Scene(Optional<Score> score, boolean withRules, Optional<Text> error, String digits) {
        this.score = score;
        this.withRules = withRules;
        this.error = error;
        this.digits = digits;
    }

    static Scene first(Round round) {
        return new Scene(round.score(), true, Optional.empty(), "");
    }

    static Scene of(Round round) {
        return new Scene(round.score(), false, Optional.empty(), "");
    }

    boolean showsAFall() {
        return score.isPresent() && score.get().status().hasFallen();
    }

    Scene withError(Text reason) {
        return new Scene(score, withRules, Optional.of(reason), "");
    }

    Scene withDigits(String typed) {
        return new Scene(score, withRules, error, typed);
    }
}
