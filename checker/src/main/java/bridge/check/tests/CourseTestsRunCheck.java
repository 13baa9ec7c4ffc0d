package bridge.check.tests;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Result;
import bridge.check.run.Definition;
import bridge.check.run.NotJudged;
import bridge.check.stage.Ending;
import bridge.check.stage.FailedTest;
import bridge.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** The course's three tests compile and pass. JUnit decides, and an earlier stage explains where it can. */
final class CourseTestsRunCheck extends Definition<TestRuns> {

    // A solution with a Random of its own passes one round in eight.
    private static final int ROUNDS_TO_RULE_OUT_LUCK = 12;
    private static final Text RULE = new Text(
            "They run on the real JUnit, with assertions on, in a copy of the project's folder.",
            "프로젝트 폴더의 복사본에서 assert 문을 켠 채 실제 JUnit으로 실행합니다.");
    private static final Text BROKEN = new Text(
            "ApplicationTest would not compile, which scores zero: {0}",
            "ApplicationTest가 컴파일되지 않아 0점입니다: {0}");
    private static final Text FAILS = new Text("{0} fails, which scores zero", "{0} 실패로 0점입니다");
    private static final Text SEVERAL_FAIL = new Text("{0} fail, which scores zero", "{0} 실패로 0점입니다");
    private static final Text ENDS = new Text("{0} did not finish", "{0} 실행이 끝나지 않았습니다");
    private static final Text NO_END = new Text(
            "Not judged: {0} does not end within the checker's 60 seconds",
            "{0} 실행이 검사기의 제한 시간 60초 안에 끝나지 않아 판정하지 못했습니다");

    CourseTestsRunCheck() {
        super(Check.COURSE_TESTS, RULE, List.of(notJudgedUnless(Check.COMPILES)));
    }

    @Override
    protected Finding judge(TestRuns runs) {
        if (runs.course().compiles.result() != Result.PASS) {
            return notCompiled(runs.course().compiles, runs.explanation);
        }
        List<FailedTest> failures = failuresBeyondLuck(runs);
        if (failures.isEmpty()) {
            return pass();
        }
        return runs.course().namingTheJdk(failure(failures, runs.explanation));
    }

    private static Finding notCompiled(Finding compiles, Finding explanation) {
        if (!compiles.scoresZero()) {
            throw new NotJudged(compiles.message());
        }
        if (explanation.result() == Result.FAIL && explanation.replay().isEmpty()) {
            return explanation.scoringZero();
        }
        return Finding.fail(BROKEN.with(compiles.locations().get(0).note())).scoringZero();
    }

    private static List<FailedTest> failuresBeyondLuck(TestRuns runs) {
        List<FailedTest> failures = runs.courseFailures();
        boolean doubted = runs.explanation.result() == Result.FAIL;
        for (int round = 0; round < ROUNDS_TO_RULE_OUT_LUCK && doubted && failures.isEmpty(); round++) {
            failures = runs.course().failuresOf(runs.course().classNames);
        }
        return failures;
    }

    private static Finding failure(List<FailedTest> failures, Finding explanation) {
        FailedTest first = failures.get(0);
        if (failures.stream().anyMatch(TestExcerpt::failsTheBuild)) {
            return zeroFor(failures, explanation).scoringZero();
        }
        if (first.ending() == Ending.STUCK) {
            throw new NotJudged(NO_END.with(nameOf(first)));
        }
        return TestExcerpt.ofOne(ENDS.with(nameOf(first)), first);
    }

    // Acting the tests out explains the first that fails. Of the others, JUnit's account is shown.
    private static Finding zeroFor(List<FailedTest> failures, Finding explanation) {
        String first = nameOf(failures.get(0));
        Finding finding = explanation.ofTest(first, headlineOf(failures));
        if (!explanation.isOfTest(first)) {
            finding = TestExcerpt.ofOne(headlineOf(failures), failures.get(0));
        }
        return finding.withMoreEvidence(TestExcerpt.evidenceOf(failures.subList(1, failures.size())));
    }

    private static Text headlineOf(List<FailedTest> failures) {
        if (failures.size() == 1) {
            return FAILS.with(nameOf(failures.get(0)));
        }
        return SEVERAL_FAIL.with(failures.stream().map(CourseTestsRunCheck::nameOf).collect(Collectors.joining(", ")));
    }

    private static String nameOf(FailedTest test) {
        return test.name().replaceFirst(".*\\.", "");
    }
}
