package bridge.check.report;

import java.util.Locale;

/** The verdict in one word. */
enum Standing {
    SCORES_ZERO,
    BREAKS_A_RULE,
    NO_VERDICT,
    /** Every required check passes, but a part of the work is missing. */
    INCOMPLETE,
    PASSES;

    static Standing of(Report report) {
        if (report.refusal().isPresent()) {
            return NO_VERDICT;
        }
        return new Verdict(report.findings()).standing();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
