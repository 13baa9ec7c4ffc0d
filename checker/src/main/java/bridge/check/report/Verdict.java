package bridge.check.report;

import java.util.Locale;
import java.util.function.Predicate;

/** The assessment in one word: the first of these that fits. */
enum Verdict {
    SCORES_ZERO(found -> !found.mistakes().isEmpty() && found.scoresZero()),
    BREAKS_A_RULE(found -> !found.mistakes().isEmpty()),
    NO_VERDICT(found -> !found.allowsSubmitting()),
    /** Every required check passes, but a part of the work is missing. */
    INCOMPLETE(found -> !found.missingParts().isEmpty()),
    PASSES(found -> true);

    final Predicate<Assessment> fits;

    Verdict(Predicate<Assessment> fits) {
        this.fits = fits;
    }

    static Verdict of(Report report) {
        if (report.refusal().isPresent()) {
            return NO_VERDICT;
        }
        return new Assessment(report.findings()).verdict();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
