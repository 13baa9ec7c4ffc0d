package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.text.Language;
import bridge.text.Text;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the findings on one solution come to, and in which order to fix them. */
final class Verdict {

    /** A failure of one of these often explains those after it. */
    private static final List<Check> FIRST = List.of(Check.COMPILES, Check.BRIDGE_MAKER, Check.EXAMPLES,
            Check.COURSE_TESTS, Check.NO_LIBRARIES, Check.PROVIDED_CLASSES);
    private static final Text READY = new Text("Every required check passes.", "필수 검사를 모두 통과했습니다.");
    private static final Text NOT_READY = new Text(
            "Not ready to submit. Fix {0} first.",
            "아직 제출할 수 없습니다. {0}부터 고쳐주세요.");
    private static final Text UNDECIDED = new Text(
            "No verdict: nothing required fails, but some of it could not be judged.",
            "판정 보류: 실패한 필수 검사는 없지만 판정하지 못한 항목이 있습니다.");

    private final Findings findings;

    Verdict(Findings findings) {
        this.findings = findings;
    }

    Text sentence() {
        if (findings.meetTheAssignment()) {
            return READY;
        }
        if (failures(true).isEmpty()) {
            return UNDECIDED;
        }
        return NOT_READY.with(failures(true).get(0).id());
    }

    List<Check> failures(boolean required) {
        List<Check> failed = findings.with(Result.FAIL, required);
        return Stream.concat(FIRST.stream().filter(failed::contains), failed.stream()).distinct()
                .collect(Collectors.toList());
    }

    /** Returns the skipped checks, required ones first, grouped by their reason. */
    Collection<List<Check>> skips() {
        return Stream.of(true, false).flatMap(required -> findings.with(Result.SKIPPED, required).stream())
                .collect(Collectors.groupingBy(check -> findings.of(check).message().in(Language.ENGLISH),
                        LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    static String ids(List<Check> checks) {
        return checks.stream().map(Check::id).collect(Collectors.joining(", "));
    }
}
