package bridge.check.judging;

import bridge.check.finding.CheckId;
import java.util.function.Predicate;

/**
 * Another check on which a check depends, so that one mistake is reported once.
 *
 * @param <E> the evidence that can excuse it
 */
public final class Prerequisite<E> {

    final CheckId check;
    final boolean onlyForPass;
    final Predicate<E> excuse;

    private Prerequisite(CheckId check, boolean onlyForPass, Predicate<E> excuse) {
        this.check = check;
        this.onlyForPass = onlyForPass;
        this.excuse = excuse;
    }

    public static <E> Prerequisite<E> notJudgedUnless(CheckId passed) {
        return notJudgedUnless(passed, evidence -> false);
    }

    /** The excuse tells that the other check's failure is of a kind that does not matter here. */
    public static <E> Prerequisite<E> notJudgedUnless(CheckId passed, Predicate<E> excuse) {
        return new Prerequisite<>(passed, false, excuse);
    }

    /** A failure is reported in any case, but a pass proves nothing without the other check. */
    public static <E> Prerequisite<E> passCountsOnlyIf(CheckId passed) {
        return passCountsOnlyIf(passed, evidence -> false);
    }

    public static <E> Prerequisite<E> passCountsOnlyIf(CheckId passed, Predicate<E> excuse) {
        return new Prerequisite<>(passed, true, excuse);
    }
}
