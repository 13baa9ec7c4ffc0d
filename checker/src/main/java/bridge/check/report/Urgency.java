package bridge.check.report;

import bridge.text.Text;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** How soon a solution needs help. The first that fits is its own, and the tables go in this order. */
public enum Urgency {
    ZERO("scores zero   ", "0점           ", (verdict, found) -> verdict == Verdict.SCORES_ZERO),
    THREAT("may score zero", "0점 위험      ", (verdict, found) -> found.threatensZero()),
    RULE("breaks a rule ", "요구사항 위반 ", (verdict, found) -> verdict == Verdict.BREAKS_A_RULE),
    UNKNOWN("no verdict    ", "판정 보류     ", (verdict, found) -> verdict == Verdict.NO_VERDICT),
    UNFINISHED("unfinished    ", "미완성        ", (verdict, found) -> verdict == Verdict.INCOMPLETE),
    PASS("passes        ", "통과          ", (verdict, found) -> true);

    /** It is padded to one width on a terminal. */
    final Text label;

    private final BiPredicate<Verdict, Assessment> fits;

    Urgency(String english, String korean, BiPredicate<Verdict, Assessment> fits) {
        this.label = new Text(english, korean);
        this.fits = fits;
    }

    static Urgency of(Report report) {
        Verdict verdict = Verdict.of(report);
        Assessment assessment = new Assessment(report.findings());
        return Stream.of(values()).filter(urgency -> urgency.fits.test(verdict, assessment)).findFirst().orElseThrow();
    }
}
