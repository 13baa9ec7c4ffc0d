package bridge.check;

import bridge.check.child.Background;
import bridge.check.child.Workspace;
import bridge.check.play.Referee;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.check.run.NotJudged;
import bridge.check.source.SourceFile;
import bridge.check.source.SourceFolder;
import bridge.check.source.Submission;
import bridge.check.tests.TestRuns;
import bridge.text.Failure;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Takes one folder at a time through every check: read it, compile it, play it, and run its tests. */
final class FolderChecker {

    private final Workspace workspace;
    private final Libraries libraries;
    private final CompilerJvm compiler;
    private final StyleJvm style;
    private final Limits limits;

    FolderChecker(Workspace workspace, Libraries libraries, Limits limits) {
        this.limits = limits;
        this.workspace = workspace;
        this.libraries = libraries;
        this.compiler = new CompilerJvm(workspace, limits.compiling);
        this.style = new StyleJvm(workspace, libraries);
    }

    /** Throws a {@link Failure} if the folder's sources cannot be read. */
    Findings examine(SourceFolder folder) {
        compiler.start();
        List<SourceFile> sources = folder.read();
        CompletableFuture<Finding> convention = Background.supply(() -> style.inspect(sources));
        Findings findings = buildAndRun(folder, sources);
        addIfParsed(convention.join(), findings);
        new Submission(folder).judge(findings);
        findings.addForTheRest(reasonForTheRest(findings.of(Check.COMPILES)));
        return findings;
    }

    private Findings buildAndRun(SourceFolder folder, List<SourceFile> sources) {
        try (Build build = new Build(folder, sources, workspace, libraries, compiler, limits)) {
            Findings findings = build.compile();
            if (findings.passed(Check.COMPILES)) {
                return inEachOrder(build, findings);
            }
            return findings;
        }
    }

    // Of a syntax error, the compiler has the better account.
    private static void addIfParsed(Finding convention, Findings findings) {
        if (convention.result() != Result.SKIPPED || findings.passed(Check.COMPILES)) {
            findings.add(Check.CONVENTION, convention);
        }
    }

    private static Findings inEachOrder(Build build, Findings onSource) {
        Findings first = playAndTest(build, onSource.copy(), false);
        if (build.openOrders().isEmpty()) {
            return first;
        }
        return new BothOrders(build.openOrders()).worseOf(first, playAndTest(build, onSource.copy(), true));
    }

    private static Findings playAndTest(Build build, Findings findings, boolean reversed) {
        try (TestRuns tests =
                new TestRuns(() -> build.courseTests(reversed), () -> build.ownTests(reversed), findings)) {
            new Referee(build.sitting(reversed), findings).judge();
            tests.judge();
        }
        build.findingOnAssertions().ifPresent(finding -> findings.revise(Check.UNIT_TESTS, finding));
        return findings;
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
