package bridge.check.checks.tests;

import bridge.check.finding.CheckId;
import bridge.check.finding.Location;
import bridge.check.finding.Status;
import bridge.check.judging.NotJudged;
import bridge.check.proofs.Damage;
import bridge.check.recording.FailedTest;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Finds the tests that pass on a solution, and fail once it is repaired. */
public final class TestDamage {

    private TestDamage() {
    }

    /** Each supplier compiles a suite against the repaired solution. What cannot be proved harmless is damage. */
    public static Damage of(TestRuns before, Supplier<TestSuite> course, Supplier<TestSuite> own) {
        before.awaitTheEnd();
        try {
            if (breaksTheCourses(before, course)) {
                return new Damage(List.of(CheckId.COURSE_TESTS), List.of());
            }
            return inOwnTests(before, own);
        } catch (NotJudged unproved) {
            return new Damage(List.of(CheckId.ALL_TESTS), List.of());
        }
    }

    private static boolean breaksTheCourses(TestRuns before, Supplier<TestSuite> course) {
        if (before.course().compiles.status() != Status.PASS) {
            return false;
        }
        TestSuite after = course.get();
        return after.compiles.status() != Status.PASS
                || !after.failuresOf(after.classNames).stream().allMatch(test -> test.isAmong(before.courseFailures()));
    }

    private static Damage inOwnTests(TestRuns before, Supplier<TestSuite> own) {
        if (before.own().compiles.status() != Status.PASS) {
            return Damage.NONE;
        }
        TestSuite after = own.get();
        if (after.compiles.status() != Status.PASS) {
            return new Damage(List.of(CheckId.ALL_TESTS), List.of());
        }
        return new Damage(List.of(), newFailures(before.probe(), after).stream()
                .map(test -> placeOf(test, after)).collect(Collectors.toList()));
    }

    // A test that failed only now and then may fail always from now on.
    private static List<FailedTest> newFailures(FlakinessProbe before, TestSuite after) {
        List<FailedTest> failures = new ArrayList<>(after.failuresOf(after.classNames));
        failures.removeIf(test -> test.isAmong(before.failing()));
        if (!failures.isEmpty() && failures.stream().allMatch(test -> test.isAmong(before.unreliable()))) {
            failures = new ArrayList<>(FlakinessProbe.run(after).failing());
            failures.removeIf(test -> test.isAmong(before.failing()));
        }
        return TestExcerpt.onePerName(failures);
    }

    private static Location placeOf(FailedTest test, TestSuite suite) {
        Location line = suite.declarationOf(test.name()).orElse(new Location(SourceFolder.TESTS, 1, Text.literal("")));
        return Location.quoting(line.file(), line.line(), test.name());
    }
}
