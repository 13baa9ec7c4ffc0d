package bridge.check.checks.tests;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.explanation.CourseTestDiagnosis;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Status;
import bridge.check.judging.Check;
import bridge.check.judging.NotJudged;
import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The course's three tests compile and pass. JUnit decides, unless a source cannot even be read as Gradle would. */
public final class CourseTestsCheck extends Check<TestRuns> {

    // A solution with a Random of its own passes one round in eight.
    private static final int ROUNDS_TO_RULE_OUT_LUCK = 12;
    private static final Text RULE = new Text(
            "The template's ApplicationTest must compile and pass on JDK 11 with library 1.0.0, or the score is zero."
                    + " Its three tests run in one JVM with assertions on, and see standard output only.",
            "템플릿의 ApplicationTest가 JDK 11과 라이브러리 1.0.0에서 컴파일되고 통과해야 합니다. 실패하면 0점입니다."
                    + " 세 테스트는 assert 문을 켠 채 한 JVM에서 차례로 실행되고, 표준 출력만 봅니다.");
    private static final Text ONLY_HERE = new Text(
            "Your own tests pass, but the course's will not: it runs the template's ApplicationTest, not your copy.",
            "직접 돌려본 테스트는 통과해도 채점용 테스트는 실패합니다. 채점에는 고치지 않은 템플릿의 ApplicationTest를 씁니다.");
    private static final Text BROKEN = new Text(
            "ApplicationTest would not compile, which scores zero: {0}",
            "ApplicationTest가 컴파일되지 않아 0점입니다: {0}");
    private static final Text FAILS = new Text("ApplicationTest.{0} fails, which scores zero",
            "ApplicationTest.{0} 실패로 0점입니다");
    private static final Text SEVERAL_FAIL = new Text(
            "{0} of ApplicationTest fail, which scores zero",
            "ApplicationTest의 {0} 실패로 0점입니다");
    private static final Text THROWS = new Text("It ends with an exception", "예외로 끝납니다");
    private static final Text WRONG = new Text("What it looks for is not there", "기대한 결과가 나오지 않습니다");
    private static final Text ENDS = new Text("{0} did not finish", "{0} 실행이 끝나지 않았습니다");
    private static final Text NO_END = new Text(
            "Not judged: {0} does not end within the checker's 60 seconds",
            "{0} 실행이 검사기의 제한 시간 60초 안에 끝나지 않아 판정하지 못했습니다");
    private static final Text NEXT_STEP = new Text(
            "Run the template's ApplicationTest in your IDE, and follow the failing test with the debugger. Change the"
                    + " code until it passes, and leave the test as it is.",
            "템플릿의 ApplicationTest를 IDE에서 실행하고, 실패하는 테스트를 디버거로 따라가보세요. 테스트는 그대로 두고"
                    + " 코드를 고쳐야 합니다.");

    public CourseTestsCheck() {
        super(CheckId.COURSE_TESTS, RULE, NEXT_STEP, List.of(notJudgedUnless(CheckId.COMPILES)));
    }

    @Override
    protected Finding judge(TestRuns runs) {
        runs.awaitTheEnd();
        return runs.diagnosis.inSource().filter(Finding::scoresZero).orElseGet(() -> {
            Finding finding = byJunit(runs);
            if (finding.status() == Status.FAIL && ownTestsAllPass(runs)) {
                return failingOnlyHere(finding);
            }
            return finding;
        });
    }

    // That remark explains nothing, so it must not pass for a hint on what was seen.
    private static Finding failingOnlyHere(Finding finding) {
        if (finding.remedy().particularHints().isEmpty()) {
            return finding.withRemedies(remedy -> remedy.withNextStep(Text.join(" ", List.of(ONLY_HERE, NEXT_STEP))));
        }
        return finding.withLastHint(ONLY_HERE);
    }

    private Finding byJunit(TestRuns runs) {
        if (runs.course().compiles.status() != Status.PASS) {
            return notCompiled(runs.course().compiles, runs.diagnosis);
        }
        List<FailedTest> failures = failuresBeyondLuck(runs);
        if (failures.isEmpty()) {
            return pass();
        }
        return failure(failures, runs);
    }

    private static Finding notCompiled(Finding compiles, CourseTestDiagnosis diagnosis) {
        if (!compiles.scoresZero()) {
            throw new NotJudged(compiles.message());
        }
        return diagnosis.inSource().orElse(Finding.fail(BROKEN.with(compiles.locations().get(0).note()))).scoringZero();
    }

    private static List<FailedTest> failuresBeyondLuck(TestRuns runs) {
        List<FailedTest> failures = runs.courseFailures();
        boolean doubted = failures.isEmpty() && runs.diagnosis.doubtsAPass();
        for (int round = 0; round < ROUNDS_TO_RULE_OUT_LUCK && doubted && failures.isEmpty(); round++) {
            failures = runs.course().failuresOf(runs.course().classNames);
        }
        return failures;
    }

    private static Finding failure(List<FailedTest> failures, TestRuns runs) {
        FailedTest first = failures.get(0);
        if (failures.stream().anyMatch(TestExcerpt::failsTheBuild)) {
            return whole(failures, failures.stream().map(test -> zeroFor(test, runs)).collect(Collectors.toList()));
        }
        if (first.ending() == EndKind.STUCK) {
            throw new NotJudged(NO_END.with(nameOf(first)));
        }
        return new TestExcerpt(runs.course()).ofOne(ENDS.with(nameOf(first)), first);
    }

    // Where acting the test out shows nothing, JUnit's account is given. Our class's assertions have no words.
    private static Finding zeroFor(FailedTest test, TestRuns runs) {
        return runs.diagnosis.of(nameOf(test)).orElseGet(() -> {
            if (test.locations().isEmpty() && test.message().equals(List.of(AssertionError.class.getName()))) {
                return runs.course().namingTheJdk(Finding.fail(WRONG));
            }
            return runs.course().namingTheJdk(new TestExcerpt(runs.course()).ofOne(THROWS, test)
                    .withHints(test.stop.meaning().stream().collect(Collectors.toList())));
        }).about(FAILS.with(nameOf(test))).scoringZero();
    }

    private static Finding whole(List<FailedTest> failures, List<Finding> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        String names = failures.stream().map(CourseTestsCheck::nameOf).collect(Collectors.joining(", "));
        return parts.get(0).about(SEVERAL_FAIL.with(names)).madeOf(parts).withMoreEvidence(parts.stream().skip(1)
                .flatMap(part -> Stream.concat(Stream.of(Detail.Kind.TEST.of(part.message())),
                        part.evidence().stream()))
                .collect(Collectors.toList()))
                .withHints(parts.stream().flatMap(part -> part.remedy().particularHints().stream()).distinct()
                        .collect(Collectors.toList()));
    }

    private static boolean ownTestsAllPass(TestRuns runs) {
        try {
            return runs.own().compiles.status() == Status.PASS && !runs.own().classNames.isEmpty()
                    && runs.probe().failing().isEmpty() && runs.probe().unreliable().isEmpty();
        } catch (NotJudged unknown) {
            return false;
        }
    }

    private static String nameOf(FailedTest test) {
        return test.name().replaceFirst(".*\\.", "");
    }
}
