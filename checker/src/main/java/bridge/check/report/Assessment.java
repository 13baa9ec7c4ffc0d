package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Status;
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
final class Assessment {

    private static final Text READY = new Text("Every required check passes.", "필수 검사를 모두 통과했습니다.");
    private static final Text INCOMPLETE = new Text(
            "Every required check passes, but the assignment also demands: {0}.",
            "필수 검사는 모두 통과했지만, 과제가 요구하는 것이 아직 빠져 있습니다: {0}.");
    private static final Text MAY_SCORE_ZERO = new Text(
            "This may score zero, since a test fails by order or by chance (see reliable-tests). {0}",
            "실행 순서나 운에 따라 실패하는 테스트가 있어 0점이 될 수 있습니다(reliable-tests 참고). {0}");
    private static final Text WRONG_FORM = new Text(
            "Not ready to submit: the output differs, and the assignment threatens zero for that. Fix {0} first.",
            "출력이 과제와 다릅니다. 과제는 출력 형식을 지키지 않으면 0점이라고 경고합니다. {0}부터 고쳐주세요.");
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
    private static final Text COUNTS = new Text(
            "{0} checks: {1} passed, {2} failed, {3} to do, {4} with advice, {5} skipped.",
            "검사 {0}개: 통과 {1}, 실패 {2}, 미완 {3}, 권장 {4}, 보류 {5}.");
    private static final Text WAITING = new Text("Not judged until {0} pass", "{0} 검사를 통과해야 판정할 수 있습니다");
    private static final Text SKIPPED = new Text("{1} ({0} skipped)", "{1}({0}개 항목)");

    private static final Comparator<CheckId> URGENCY =
            Comparator.comparing((CheckId check) -> check.missingPart().isEmpty())
            .thenComparing(check -> !check.comesFirst());

    private final Findings findings;

    Assessment(Findings findings) {
        this.findings = findings;
    }

    Verdict verdict() {
        return Stream.of(Verdict.values()).filter(verdict -> verdict.fits.test(this)).findFirst().orElseThrow();
    }

    boolean allowsSubmitting() {
        return findings.allowSubmitting();
    }

    Text sentence() {
        if (findings.failed(CheckId.RELIABLE_TESTS) && !scoresZero()) {
            return MAY_SCORE_ZERO.with(sentenceOnTheRest());
        }
        return sentenceOnTheRest();
    }

    private Text sentenceOnTheRest() {
        if (findings.allowSubmitting()) {
            return sentenceOnAPass();
        }
        return mistakes().stream().findFirst().map(first -> warning().with(first.lead().id())).orElse(UNDECIDED);
    }

    private Text sentenceOnAPass() {
        List<Text> lacks = advice().stream().flatMap(check -> check.missingPart().stream())
                .collect(Collectors.toList());
        if (lacks.isEmpty()) {
            return READY;
        }
        return INCOMPLETE.with(Text.join(", ", lacks));
    }

    private Text warning() {
        if (scoresZero()) {
            return ZERO;
        }
        if (printsInWrongForm()) {
            return WRONG_FORM;
        }
        return BREAKS_A_RULE;
    }

    boolean threatensZero() {
        return printsInWrongForm() || findings.failed(CheckId.RELIABLE_TESTS);
    }

    private boolean printsInWrongForm() {
        return findings.with(Status.FAIL, true).stream().map(findings::of).anyMatch(Finding::isInWrongForm);
    }

    boolean scoresZero() {
        return findings.scoreZero();
    }

    /** Returns the failed required checks by the mistakes behind them, with those that score zero first. */
    List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>();
        Stream.of(CheckId.values()).filter(this::isMistake)
                .sorted(Comparator.comparing((CheckId check) -> check == CheckId.COURSE_TESTS).thenComparing(URGENCY))
                .forEach(check -> findings.of(check).parts().forEach(part -> file(check, part, mistakes)));
        mistakes.sort(Comparator.comparing((Mistake mistake) -> !mistake.scoresZero())
                .thenComparing(mistake -> mistake.lead() == CheckId.ALL_TESTS));
        return mistakes;
    }

    private static void file(CheckId check, Finding failure, List<Mistake> mistakes) {
        mistakes.stream().filter(mistake -> mistake.explains(check, failure)).findFirst().ifPresentOrElse(
                mistake -> mistake.add(check, failure), () -> mistakes.add(new Mistake(check, failure)));
    }

    /** Returns the one line of counts, which add up. */
    Text counts() {
        return COUNTS.with(CheckId.values().length, Stream.of(CheckId.values()).filter(findings::passed).count(),
                Stream.of(CheckId.values()).filter(this::isMistake).count(), missingParts().size(),
                advice().size() - missingParts().size() + adviceBeyond().size(),
                skips().stream().mapToInt(List::size).sum());
    }

    /** Returns the reasons for skipping, each with its number of checks. */
    Stream<Text> foldedSkips() {
        Map<Boolean, List<List<CheckId>>> byWaiting =
                skips().stream().collect(Collectors.partitioningBy(same -> awaitedBy(same).isPresent()));
        if (byWaiting.get(true).size() < 2) {
            return Stream.concat(byWaiting.get(true).stream(), byWaiting.get(false).stream()).map(this::counted);
        }
        return Stream.concat(Stream.of(waiting(byWaiting.get(true))), byWaiting.get(false).stream().map(this::counted));
    }

    private boolean isMistake(CheckId check) {
        return findings.failed(check) && (check.isRequired() || findings.of(check).scoresZero());
    }

    /** Returns the failed advice that the assignment asks for. */
    List<CheckId> advice() {
        return findings.with(Status.FAIL, false).stream().filter(check -> check.isAskedFor() && !isMistake(check))
                .sorted(URGENCY).collect(Collectors.toList());
    }

    /** Returns what keeps it from a safe pass. What is still to do counts once nothing required fails. */
    List<CheckId> toFix() {
        Stream<CheckId> first = mistakes().stream().flatMap(Mistake::checks).distinct();
        if (allowsSubmitting()) {
            first = missingParts().stream();
        }
        return Stream.concat(first, Stream.of(CheckId.RELIABLE_TESTS).filter(findings::failed))
                .collect(Collectors.toList());
    }

    List<CheckId> missingParts() {
        return advice().stream().filter(check -> check.missingPart().isPresent()).collect(Collectors.toList());
    }

    List<CheckId> adviceBeyond() {
        return findings.with(Status.FAIL, false).stream().filter(check -> !check.isAskedFor())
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
    Collection<List<CheckId>> skips() {
        return Stream.of(true, false).flatMap(required -> findings.with(Status.SKIPPED, required).stream())
                .collect(Collectors.groupingBy(check -> findings.of(check).message(),
                        LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private Text counted(List<CheckId> same) {
        return SKIPPED.with(same.size(), findings.of(same.get(0)).message());
    }

    private Text waiting(List<List<CheckId>> groups) {
        List<CheckId> awaited = groups.stream().flatMap(same -> awaitedBy(same).stream()).collect(Collectors.toList());
        return SKIPPED.with(groups.stream().mapToInt(List::size).sum(), WAITING.with(ids(awaited)));
    }

    private Optional<CheckId> awaitedBy(List<CheckId> same) {
        return findings.of(same.get(0)).awaited();
    }

    static String ids(List<CheckId> checks) {
        return checks.stream().map(CheckId::id).collect(Collectors.joining(", "));
    }
}
