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
import bridge.check.source.SourceFile;
import bridge.check.source.SourceFolder;
import bridge.check.stage.Program;
import bridge.text.Failure;
import bridge.text.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes one folder at a time through every check. The compiler stays warm; each solution runs in a JVM of its own. */
final class FolderChecker {

    private static final Duration TIME_TO_COMPILE = Duration.ofSeconds(25);
    private static final List<String> COMPILER_LIMITS = List.of("-Xmx1g", "-Xss16m");
    private static final Text TOO_SLOW = new Text(
            "The compiler took over 25 seconds of processor time. Look for huge or deeply nested code.",
            "컴파일에 CPU 시간이 25초 넘게 걸립니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");
    private static final Text NO_COMPILER = new Text(
            "Not judged: this machine stopped or starved the compiler. It may be overloaded; try again",
            "이 컴퓨터에서 컴파일러가 중단되어 판정하지 못했습니다. 부하가 줄면 다시 검사해주세요");

    private final Workspace workspace;
    private final List<Path> libraries;
    private final ChildJvm compiler;

    FolderChecker(Workspace workspace, List<Path> libraries) {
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
        List<SourceFile> sources = folder.read();
        player.start();
        Deadline toCompile = compiler.afterComputing(TIME_TO_COMPILE);
        Optional<Inspected> inspected =
                compiler.run(new Inspection(sources, libraries, classes), Inspected.class, toCompile);
        if (inspected.isEmpty()) {
            return Findings.ofUnbuildable(whyNotCompiled(toCompile));
        }
        Deadline cap = Deadline.wallClockCap();
        return play(inspected.get(), new Sitting(player, programOf(inspected.get(), classes, folder), cap, sources));
    }

    private Finding whyNotCompiled(Deadline toCompile) {
        if (compiler.lastError().isPresent()) {
            return NotJudged.byOurError(compiler.lastError().get()).finding();
        }
        if (toCompile.hasPassed()) {
            return Finding.fail(TOO_SLOW);
        }
        return Finding.skip(NO_COMPILER);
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
