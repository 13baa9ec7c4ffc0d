package bridge.check;

import bridge.check.child.Workspace;
import bridge.check.play.Referee;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.check.run.NotJudged;
import bridge.check.source.SourceFolder;
import bridge.check.tests.TestRuns;
import bridge.text.Failure;

/** Takes one folder at a time through every check: read it, compile it, play it, and run its tests. */
final class FolderChecker {

    private final Workspace workspace;
    private final Libraries libraries;
    private final CompilerJvm compiler;

    FolderChecker(Workspace workspace, Libraries libraries) {
        this.workspace = workspace;
        this.libraries = libraries;
        this.compiler = new CompilerJvm(workspace);
    }

    /** Throws a {@link Failure} if the folder's sources cannot be read. */
    Findings examine(SourceFolder folder) {
        compiler.start();
        try (Build build = new Build(folder, workspace, libraries, compiler)) {
            Findings findings = build.compile();
            if (findings.passed(Check.COMPILES)) {
                playAndTest(build, findings);
            }
            findings.addForTheRest(reasonForTheRest(findings.of(Check.COMPILES)));
            return findings;
        }
    }

    private static void playAndTest(Build build, Findings findings) {
        try (TestRuns tests = new TestRuns(build::courseTests, build::ownTests, findings)) {
            new Referee(build.sitting(), findings).judge();
            tests.judge();
        }
    }

    private static Finding reasonForTheRest(Finding compiles) {
        if (compiles.result() == Result.PASS) {
            return NotJudged.byOurError("no definition judged this check").finding();
        }
        if (compiles.result() == Result.SKIPPED) {
            return compiles;
        }
        return Finding.skipUntil(Check.COMPILES);
    }
}
