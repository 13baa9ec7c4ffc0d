package bridge.check;

import bridge.check.facts.CompileResult;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.judging.NotJudged;
import bridge.check.process.Allowance;
import bridge.check.process.ChildJvm;
import bridge.check.process.Deadline;
import bridge.check.process.JavaCommand;
import bridge.check.process.Workspace;
import bridge.text.Text;
import java.util.List;

/** The child JVM that compiles and judges sources. It stays warm from one folder to the next. */
final class CompilerJvm {

    private static final List<String> LIMITS = List.of("-Xms128m", "-Xmx1g", "-Xss16m");
    private static final Text TOO_SLOW = new Text(
            "The compiler took over 25 seconds of processor time. Look for huge or deeply nested code.",
            "컴파일에 CPU 시간이 25초 넘게 걸립니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");

    private final ChildJvm jvm;

    CompilerJvm(Workspace workspace) {
        this.jvm = new ChildJvm(workspace, new JavaCommand(LIMITS, List.of()));
    }

    void start() {
        jvm.start();
    }

    synchronized void collectGarbage() {
        jvm.collectGarbage();
    }

    /** If no reply comes, the finding on {@code compiles} says why. */
    synchronized CompileResult compile(CompileTask task, Allowance time) {
        Deadline deadline = jvm.afterComputing(time.left());
        try {
            return jvm.ask(task, CompileResult.class, deadline).orElseGet(() -> withoutReply(deadline));
        } catch (NotJudged undecided) {
            return new CompileResult(Findings.ofUnbuildable(undecided.finding()));
        } finally {
            time.charge(jvm.takeComputed());
        }
    }

    // No source can kill the compiler's JVM. Errors that were found in time stand.
    private CompileResult withoutReply(Deadline deadline) {
        if (!deadline.hasPassed()) {
            throw ChildJvm.overloaded();
        }
        return new CompileResult(
                Findings.ofUnbuildable(jvm.lastProgress(Finding.class).orElse(Finding.fail(TOO_SLOW))));
    }
}
