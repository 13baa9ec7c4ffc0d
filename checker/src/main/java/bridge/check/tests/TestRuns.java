package bridge.check.tests;

import bridge.check.child.Background;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import bridge.check.stage.FailedTest;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** The evidence of the test checks. The tests compile and run in the background, while the games are played. */
public final class TestRuns implements AutoCloseable {

    private static final List<Definition<TestRuns>> CHECKS =
            List.of(new CourseTestsRunCheck(), new AllTestsCheck(), new ReliableTestsCheck());
    private static final Text ONLY_HERE = new Text(
            "Your tests pass here, but the course's will not: it runs the template's ApplicationTest, not your copy.",
            "이 폴더의 테스트는 통과하지만 채점용 테스트는 실패합니다. 채점에는 고치지 않은 템플릿의 ApplicationTest를 씁니다.");

    /** What the other checks have found. */
    final Findings findings;
    /** What reading the source, or acting the tests out, made of {@code course-tests}. */
    Finding explanation;

    private final CompletableFuture<TestSuite> course;
    private final CompletableFuture<TestSuite> own;
    private final CompletableFuture<List<FailedTest>> courseFailures;
    private final CompletableFuture<Trial> trial;

    /** Each supplier compiles a suite. The two share a compiler and a JVM, so one suite runs as the other compiles. */
    public TestRuns(Supplier<TestSuite> course, Supplier<TestSuite> own, Findings findings) {
        this.findings = findings;
        this.course = Background.supply(course);
        this.own = Background.supply(() -> after(this.course, own));
        this.courseFailures = Background.supply(() -> course().failuresOf(course().classNames));
        this.trial = Background.supply(() -> after(courseFailures, () -> Trial.run(own())));
    }

    /** Returns the rule of a check that runs the solution's tests. */
    public static Optional<Text> ruleOf(Check check) {
        return Definition.ruleOf(check, CHECKS);
    }

    /** Call it after the games. It decides {@code course-tests} anew, unless the source alone has settled that. */
    public void judge() {
        close();
        if (!findings.of(Check.COURSE_TESTS).scoresZero()) {
            explanation = findings.withdraw(Check.COURSE_TESTS);
        }
        new Runner<>(this, findings).judge(CHECKS);
        if (findings.failed(Check.COURSE_TESTS) && findings.passed(Check.RELIABLE_TESTS)
                && !own().classNames.isEmpty()) {
            findings.add(Check.COURSE_TESTS, findings.withdraw(Check.COURSE_TESTS).withLastHint(ONLY_HERE));
        }
    }

    /** Waits for the work in the background. */
    @Override
    public void close() {
        after(CompletableFuture.allOf(own, trial), () -> null);
    }

    TestSuite course() {
        return resultOf(course);
    }

    TestSuite own() {
        return resultOf(own);
    }

    List<FailedTest> courseFailures() {
        return resultOf(courseFailures);
    }

    Trial trial() {
        return resultOf(trial);
    }

    private static <T> T after(CompletableFuture<?> earlier, Supplier<T> work) {
        earlier.handle((result, problem) -> result).join();
        return work.get();
    }

    private static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof RuntimeException) {
                throw (RuntimeException) wrapped.getCause();
            }
            throw wrapped;
        }
    }
}
