package bridge.check.run;

import bridge.check.result.Check;
import java.util.function.Predicate;

/**
 * Another check on which a check depends, so that one mistake is reported once.
 *
 * @param <E> the evidence that can excuse it
 */
public final class Prerequisite<E> {

    final Check check;
    final boolean onlyForPass;
    final Predicate<E> excuse;

    private Prerequisite(Check check, boolean onlyForPass, Predicate<E> excuse) {
        this.check = check;
        this.onlyForPass = onlyForPass;
        this.excuse = excuse;
    }

    public static <E> Prerequisite<E> notJudgedUnless(Check passed) {
        return notJudgedUnless(passed, evidence -> false);
    }

    /** The excuse tells that the other check's failure is of a kind that does not matter here. */
    public static <E> Prerequisite<E> notJudgedUnless(Check passed, Predicate<E> excuse) {
        return new Prerequisite<>(passed, false, excuse);
    }

    /** The other check only comes first, so that its finding can be consulted. */
    public static <E> Prerequisite<E> judgedAfter(Check other) {
        return notJudgedUnless(other, evidence -> true);
    }

    /** A failure is reported in any case, but a pass proves nothing without the other check. */
    public static <E> Prerequisite<E> passCountsOnlyIf(Check passed) {
        return passCountsOnlyIf(passed, evidence -> false);
    }

    public static <E> Prerequisite<E> passCountsOnlyIf(Check passed, Predicate<E> excuse) {
        return new Prerequisite<>(passed, true, excuse);
    }
}
