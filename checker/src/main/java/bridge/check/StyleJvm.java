package bridge.check;

import bridge.check.child.ChildJvm;
import bridge.check.child.JavaCommand;
import bridge.check.child.Workspace;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.run.NotJudged;
import bridge.check.source.SourceFile;
import bridge.check.source.StyleInspection;
import bridge.text.Text;
import java.time.Duration;
import java.util.List;

/** The child JVM that runs Checkstyle. It stays warm from one folder to the next. */
final class StyleJvm {

    private static final Duration TIME = Duration.ofSeconds(25);
    private static final Text NO_REPLY = new Text(
            "Not judged: Checkstyle ran out of time or memory",
            "Checkstyle의 시간이나 메모리가 바닥나 판정하지 못했습니다");

    private final Workspace workspace;
    private final Libraries libraries;

    private ChildJvm jvm;

    StyleJvm(Workspace workspace, Libraries libraries) {
        this.workspace = workspace;
        this.libraries = libraries;
    }

    /** Returns the finding on {@code convention}. */
    synchronized Finding inspect(List<SourceFile> sources) {
        if (jvm == null) {
            jvm = new ChildJvm(workspace,
                    new JavaCommand(List.of("-Xmx1g", "-Xss16m"), libraries.jarsOf(Tool.CHECKSTYLE)));
        }
        try {
            return jvm.ask(new StyleInspection(sources), Findings.class, jvm.afterComputing(TIME))
                    .map(findings -> findings.of(Check.CONVENTION)).orElse(Finding.skip(NO_REPLY));
        } catch (NotJudged undecided) {
            return undecided.finding();
        }
    }
}
