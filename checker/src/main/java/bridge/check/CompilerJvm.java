package bridge.check;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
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

    private static final Duration TIME_TO_COMPILE = Duration.ofSeconds(25);
    private static final List<String> LIMITS = List.of("-Xmx1g", "-Xss16m");
    private static final Text TOO_SLOW = new Text(
            "The compiler took over 25 seconds of processor time. Look for huge or deeply nested code.",
            "컴파일에 CPU 시간이 25초 넘게 걸립니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");
    private static final Text NO_COMPILER = new Text(
            "Not judged: this machine stopped or starved the compiler. It may be overloaded; try again",
            "이 컴퓨터에서 컴파일러가 중단되어 판정하지 못했습니다. 부하가 줄면 다시 검사해주세요");

    private final ChildJvm jvm;

    CompilerJvm(Workspace workspace) {
        this.jvm = new ChildJvm(workspace, LIMITS);
    }

    void start() {
        jvm.start();
    }

    /** If no reply comes, the finding on {@code compiles} says why. */
    Inspected inspect(Inspection inspection) {
        Deadline deadline = jvm.afterComputing(TIME_TO_COMPILE);
        return jvm.run(inspection, Inspected.class, deadline)
                .orElseGet(() -> new Inspected(Findings.ofUnbuildable(whyNotCompiled(deadline))));
    }

    private Finding whyNotCompiled(Deadline deadline) {
        if (jvm.lastError().isPresent()) {
            return NotJudged.byOurError(jvm.lastError().get()).finding();
        }
        if (deadline.hasPassed()) {
            return Finding.fail(TOO_SLOW);
        }
        return Finding.skip(NO_COMPILER);
    }
}
