package bridge.check.play;

import bridge.text.Text;
import java.util.List;

/** What went wrong in a game, and its likely causes. */
final class Diagnosis {

    final Text symptom;
    final List<Text> hints;

    Diagnosis(Diff diff) {
        this(Symptoms.of(diff), Cause.hintsFor(diff));
    }

    Diagnosis(Text symptom, List<Text> hints) {
        this.symptom = symptom;
        this.hints = hints;
    }
}
