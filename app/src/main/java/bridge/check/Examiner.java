package bridge.check;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.child.Workspace;
import bridge.check.play.Referee;
import bridge.check.play.Sitting;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.run.NotJudged;
import bridge.check.source.Inspected;
import bridge.check.source.Inspection;
import bridge.check.source.SourceFolder;
import bridge.check.stage.Program;
import bridge.text.Failure;
import bridge.text.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Examines solutions one at a time. Its compiler stays warm between them; each solution runs in a JVM of its own. */
final class Examiner {

    // With a moment to reply and to clean up, one solution stays under 30 seconds.
    private static final Duration TIME_PER_SOLUTION = Duration.ofSeconds(25);
    private static final List<String> COMPILER_LIMITS = List.of("-Xmx1g", "-Xss16m");
    private static final Text COMPILER_GAVE_UP = new Text(
            "The compiler gave up, or took over 25 seconds or 1 GB. Look for huge or deeply nested code.",
            "컴파일러가 중단되었거나 제한(25초, 1 GB)을 넘었습니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");

    private final Workspace workspace;
    private final List<Path> libraries;
    private final ChildJvm compiler;

    Examiner(Workspace workspace, List<Path> libraries) {
        this.workspace = workspace;
        this.libraries = libraries;
        this.compiler = new ChildJvm(workspace, COMPILER_LIMITS);
    }

    /** Throws a {@link Failure} if the folder's sources cannot be read. */
    Findings examine(SourceFolder folder) {
        compiler.start();
        Path classes = workspace.newFolder();
        try (ChildJvm player = new ChildJvm(workspace, Sitting.LIMITS)) {
            return examine(folder, classes, player);
        } finally {
            workspace.delete(classes);
        }
    }

    private Findings examine(SourceFolder folder, Path classes, ChildJvm player) {
        Deadline deadline = Deadline.after(TIME_PER_SOLUTION);
        Inspection inspection = new Inspection(folder.read(), libraries, classes);
        player.start();
        return compiler.run(inspection, Inspected.class, deadline)
                .map(inspected -> play(inspected, new Sitting(player, programOf(inspected, classes, folder), deadline)))
                .orElseGet(() -> Findings.ofUnbuildable(Finding.fail(COMPILER_GAVE_UP)));
    }

    // The course's library comes first, so that a solution's own copy of it cannot escape the script.
    private Program programOf(Inspected inspected, Path classes, SourceFolder folder) {
        List<Path> classPath = new ArrayList<>(libraries);
        classPath.addAll(1, List.of(classes, folder.resources()));
        return new Program(classPath, inspected.fileOfClass());
    }

    private static Findings play(Inspected inspected, Sitting sitting) {
        Findings findings = inspected.findings();
        new Referee(sitting, findings).judge();
        findings.addForTheRest(NotJudged.byOurError("no definition judged this check").finding());
        return findings;
    }
}
