package bridge.check;

import bridge.check.checks.submission.Submission;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Status;
import bridge.check.judging.Runner;
import bridge.check.process.Background;
import bridge.check.process.Workspace;
import bridge.check.solution.Libraries;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.text.Failure;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Takes one folder at a time through every check: read it, compile it, play it, and run its tests. */
final class FolderChecker implements AutoCloseable {

    private final Workspace workspace;
    private final Libraries libraries;
    final CompilerJvm compiler;
    private final StyleJvm style;
    /** They stay warm while the same folder is examined again, as in the rounds of {@code --fix}. */
    private SolutionJvms jvms;

    FolderChecker(Workspace workspace, Libraries libraries) {
        this.workspace = workspace;
        this.libraries = libraries;
        this.compiler = new CompilerJvm(workspace);
        this.style = new StyleJvm(workspace, libraries);
    }

    /** Throws a {@link Failure} if the folder's sources cannot be read. */
    Findings examine(SourceFolder folder, Limits limits) {
        compiler.start();
        return withSubmission(folder, examine(folder, folder.read(), limits));
    }

    /** Judges the folder as if it held these main sources, apart from what is committed. */
    Findings examine(SourceFolder folder, List<SourceFile> sources, Limits limits) {
        if (!limits.allow(CheckId.CONVENTION)) {
            return buildAndRun(folder, sources, limits);
        }
        CompletableFuture<Finding> convention = Background.supply(() -> style.inspect(sources));
        Findings findings = buildAndRun(folder, sources, limits);
        addConvention(convention.join(), findings);
        return findings;
    }

    static Findings withSubmission(SourceFolder folder, Findings findings) {
        return new Runner(findings).add(Checks.ofSubmission(), new Submission(folder, findings)).judge();
    }

    /**
     * Keeps memory flat from one folder to the next. Left alone, each JVM grows its heap rather than collect it, and
     * the compiler's most: the archives that javac opens have finalizers, so they outlive their first collection.
     */
    void collectGarbage() {
        close();
        compiler.collectGarbage();
        style.collectGarbage();
        System.gc();
    }

    /** Ends the JVMs of the last solution. */
    @Override
    public void close() {
        if (jvms != null) {
            jvms.close();
            jvms = null;
        }
    }

    private SolutionJvms jvmsFor(SourceFolder folder) {
        if (jvms == null || !jvms.areFor(folder.path())) {
            close();
            jvms = new SolutionJvms(workspace, libraries, folder.path());
        }
        return jvms;
    }

    private Findings buildAndRun(SourceFolder folder, List<SourceFile> sources, Limits limits) {
        try (SolutionTools tools = new SolutionTools(folder, sources, jvmsFor(folder), compiler, limits)) {
            Build build = new Build(sources, tools);
            Findings first = new Examination(build, tools, false).judge();
            if (!first.passed(CheckId.COMPILES) || build.openOrders().isEmpty()) {
                return first;
            }
            return new BothOrders(build.openOrders()).worseOf(first, new Examination(build, tools, true).judge());
        }
    }

    // Of a syntax error, the compiler has the better account.
    private static void addConvention(Finding convention, Findings findings) {
        if (findings.has(CheckId.CONVENTION)) {
            return;
        }
        if (convention.status() == Status.SKIPPED && !findings.passed(CheckId.COMPILES)) {
            findings.add(CheckId.CONVENTION, findings.skipBecauseOf(CheckId.COMPILES));
            return;
        }
        findings.add(CheckId.CONVENTION, convention);
    }
}
