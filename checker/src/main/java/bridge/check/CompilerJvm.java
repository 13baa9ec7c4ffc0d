package bridge.check;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.child.JavaCommand;
import bridge.check.child.Workspace;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.run.NotJudged;
import bridge.check.source.Inspected;
import bridge.check.source.Inspection;
import bridge.text.Text;
import java.time.Duration;
import java.util.List;

/** The child JVM that compiles and judges sources. It stays warm from one folder to the next. */
final class CompilerJvm {

    private static final List<String> LIMITS = List.of("-Xmx1g", "-Xss16m");
    private static final Text TOO_SLOW = new Text(
            "The compiler took over 25 seconds of processor time. Look for huge or deeply nested code.",
            "컴파일에 CPU 시간이 25초 넘게 걸립니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");

    private final ChildJvm jvm;
    private final Duration time;

    CompilerJvm(Workspace workspace, Duration time) {
        this.jvm = new ChildJvm(workspace, new JavaCommand(LIMITS, List.of()));
        this.time = time;
    }

    void start() {
        jvm.start();
    }

    /** If no reply comes, the finding on {@code compiles} says why. */
    synchronized Inspected inspect(Inspection inspection) {
        Deadline deadline = jvm.afterComputing(time);
        try {
            return jvm.ask(inspection, Inspected.class, deadline).orElseGet(() -> withoutReply(deadline));
        } catch (NotJudged undecided) {
            return new Inspected(Findings.ofUnbuildable(undecided.finding()));
        }
    }

    // No source can kill the compiler's JVM. Errors that were found in time stand.
    private Inspected withoutReply(Deadline deadline) {
        if (!deadline.hasPassed()) {
            throw ChildJvm.overloaded();
        }
        return new Inspected(Findings.ofUnbuildable(jvm.lastProgress(Finding.class).orElse(Finding.fail(TOO_SLOW))));
    }
}
