package bridge.check.checks.tests;

import bridge.check.explanation.CourseTestDiagnosis;
import bridge.check.finding.Findings;
import bridge.check.process.Background;
import bridge.check.recording.FailedTest;
import bridge.check.solution.SolutionFiles;
import bridge.check.solution.SourceFile;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** The evidence of the test checks. The tests compile and run in the background, while the games are played. */
public final class TestRuns {

    final List<SourceFile> sources;
    final SolutionFiles files;
    /** What the other checks have found. */
    final Findings findings;
    /** Why the course's tests fail, as far as the source and the games show. */
    public CourseTestDiagnosis diagnosis;

    private CompletableFuture<TestSuite> course;
    private CompletableFuture<TestSuite> own;
    private CompletableFuture<List<FailedTest>> courseFailures;
    private CompletableFuture<FlakinessProbe> probe;

    public TestRuns(List<SourceFile> sources, SolutionFiles files, Findings findings) {
        this.files = files;
        this.sources = sources;
        this.findings = findings;
    }

    /** Each supplier compiles a suite. The two share a compiler and a JVM, so one suite runs as the other compiles. */
    public void start(Supplier<TestSuite> courseSuite, Supplier<TestSuite> ownSuite) {
        course = Background.supply(courseSuite);
        own = Background.supply(() -> after(course, ownSuite));
        courseFailures = Background.supply(() -> course().failuresOf(course().classNames));
        probe = Background.supply(() -> after(courseFailures, () -> FlakinessProbe.run(own())));
    }

    /** Waits for the work in the background, after which the tests' JVM is free. */
    public void awaitTheEnd() {
        if (probe != null) {
            after(CompletableFuture.allOf(own, probe), () -> null);
        }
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

    FlakinessProbe probe() {
        return resultOf(probe);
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
