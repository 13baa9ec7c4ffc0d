package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the findings on one solution come to, and in which order to fix them. */
final class Verdict {

    /** A failure of one of these often explains those after it. */
    private static final List<Check> FIRST =
            List.of(Check.COMPILES, Check.BRIDGE_MAKER, Check.EXAMPLES, Check.NO_LIBRARIES, Check.PROVIDED_CLASSES);
    /** The advice that the assignment asks for, in the order shown. */
    private static final List<Check> ASKED_FOR = List.of(Check.SUBMISSION, Check.RELIABLE_TESTS, Check.FEATURE_LIST,
            Check.UNIT_TESTS, Check.LOGIC_WITHOUT_IO, Check.CONVENTION, Check.WHITESPACE);
    private static final Text READY = new Text("Every required check passes.", "필수 검사를 모두 통과했습니다.");
    private static final Text ZERO = new Text(
            "Not ready to submit: this scores zero, since the course's build fails. Fix {0} first.",
            "이대로 제출하면 과제의 빌드가 실패해 0점입니다. {0}부터 고쳐주세요.");
    private static final Text BREAKS_A_RULE = new Text(
            "Not ready to submit: this breaks a rule of the assignment. Fix {0} first.",
            "과제의 요구사항을 어긴 곳이 있습니다. {0}부터 고쳐주세요.");
    private static final Text UNDECIDED = new Text(
            "No verdict: nothing required fails, but some of it could not be judged.",
            "판정 보류: 실패한 필수 검사는 없지만 판정하지 못한 항목이 있습니다.");
    private static final Text BEYOND = new Text(
            "Beyond the assignment: {0} (--verbose shows why)",
            "과제 밖의 권장 사항: {0}(자세한 내용은 --verbose)");
    private static final Text WAITING = new Text("Not judged until {0} pass", "{0} 검사를 통과해야 판정할 수 있습니다");
    private static final Text SKIPPED = new Text("{1} ({0} skipped)", "{1}({0}개 항목)");

    private final Findings findings;

    Verdict(Findings findings) {
        this.findings = findings;
    }

    static boolean isAskedFor(Check check) {
        return check.isRequired() || ASKED_FOR.contains(check);
    }

    Text sentence() {
        if (findings.meetTheAssignment()) {
            return READY;
        }
        if (mistakes().isEmpty()) {
            return UNDECIDED;
        }
        if (scoresZero()) {
            return ZERO.with(mistakes().get(0).lead().id());
        }
        return BREAKS_A_RULE.with(mistakes().get(0).lead().id());
    }

    boolean scoresZero() {
        return Stream.of(Check.values()).map(findings::of).anyMatch(Finding::scoresZero);
    }

    /** Returns the failed required checks, a block for each mistake, with those that score zero first. */
    List<Block> mistakes() {
        List<Block> blocks = new ArrayList<>();
        List<Check> failed = findings.with(Result.FAIL, true);
        Stream.concat(FIRST.stream().filter(failed::contains), failed.stream()).distinct()
                .sorted(Comparator.comparing(check -> check == Check.COURSE_TESTS || check == Check.ALL_TESTS))
                .forEach(check -> blocks.stream().filter(block -> block.explains(check)).findFirst().ifPresentOrElse(
                        block -> block.checks.add(check), () -> blocks.add(new Block(check, findings))));
        blocks.sort(Comparator.comparing(block -> !block.scoresZero()));
        return blocks;
    }

    /** Returns the failed advice that the assignment asks for. */
    List<Check> advice() {
        return ASKED_FOR.stream().filter(findings::failed).collect(Collectors.toList());
    }

    List<Check> adviceBeyond() {
        return findings.with(Result.FAIL, false).stream().filter(check -> !isAskedFor(check))
                .collect(Collectors.toList());
    }

    /** Returns the one line that names all failed advice beyond the assignment, if there is any. */
    Optional<Text> foldedAdvice() {
        if (adviceBeyond().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(BEYOND.with(ids(adviceBeyond())));
    }

    /** Returns the skipped checks, required ones first, grouped by their reason. */
    Collection<List<Check>> skips() {
        return Stream.of(true, false).flatMap(required -> findings.with(Result.SKIPPED, required).stream())
                .collect(Collectors.groupingBy(check -> findings.of(check).message().in(Language.ENGLISH),
                        LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** Returns the reasons for skipping what the assignment asks for, each with its number of checks. */
    Stream<Text> foldedSkips() {
        Map<Boolean, List<List<Check>>> byWaiting = skips().stream()
                .filter(same -> same.stream().anyMatch(Verdict::isAskedFor))
                .collect(Collectors.partitioningBy(same -> awaitedBy(same).isPresent()));
        if (byWaiting.get(true).size() < 2) {
            return Stream.concat(byWaiting.get(true).stream(), byWaiting.get(false).stream()).map(this::counted);
        }
        return Stream.concat(Stream.of(waiting(byWaiting.get(true))), byWaiting.get(false).stream().map(this::counted));
    }

    private Text counted(List<Check> same) {
        return SKIPPED.with(same.size(), findings.of(same.get(0)).message());
    }

    private Text waiting(List<List<Check>> groups) {
        List<Check> awaited = groups.stream().flatMap(same -> awaitedBy(same).stream()).collect(Collectors.toList());
        return SKIPPED.with(groups.stream().mapToInt(List::size).sum(), WAITING.with(ids(awaited)));
    }

    private Optional<Check> awaitedBy(List<Check> same) {
        String reason = findings.of(same.get(0)).message().in(Language.ENGLISH);
        return Stream.of(Check.values())
                .filter(check -> Finding.skipUntil(check).message().in(Language.ENGLISH).equals(reason)).findFirst();
    }

    static String ids(List<Check> checks) {
        return checks.stream().map(Check::id).collect(Collectors.joining(", "));
    }
}
