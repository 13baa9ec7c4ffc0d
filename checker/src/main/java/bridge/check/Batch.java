package bridge.check;

import bridge.check.process.Workspace;
import bridge.check.report.Report;
import bridge.check.solution.Libraries;
import bridge.check.solution.SourceFolder;
import bridge.text.Failure;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Examines several folders, one on each core. A folder that cannot be read fails alone. */
final class Batch {

    // Each checker keeps a compiler in memory.
    private static final int MOST_CHECKERS = 4;

    private final Workspace workspace;
    private final Libraries libraries;
    private final ThreadLocal<FolderChecker> checker = new ThreadLocal<>();

    Batch(Workspace workspace, Libraries libraries) {
        this.workspace = workspace;
        this.libraries = libraries;
    }

    /** Returns the reports in the order of the folders, as the function leaves each when it is done. */
    List<Report> examine(List<String> folders, UnaryOperator<Report> whenDone) {
        ExecutorService pool = Executors.newFixedThreadPool(
                Math.min(MOST_CHECKERS, Runtime.getRuntime().availableProcessors()));
        List<CompletableFuture<Report>> reports = folders.stream()
                .map(folder -> CompletableFuture.supplyAsync(() -> report(folder, whenDone), pool))
                .collect(Collectors.toList());
        pool.shutdown();
        return reports.stream().map(this::await).collect(Collectors.toList());
    }

    private Report report(String folder, UnaryOperator<Report> whenDone) {
        Report report = reportOn(folder);
        AtomicReference<Report> kept = new AtomicReference<>();
        workspace.whileOpen(() -> kept.set(whenDone.apply(report)));
        return kept.get();
    }

    private Report reportOn(String folder) {
        try {
            return new Report(folder, freeChecker().examine(new SourceFolder(folder), Limits.DEFAULT));
        } catch (RuntimeException problem) {
            return Report.refusing(folder, Failure.reasonFor(problem).orElseThrow(Failure::new));
        }
    }

    private FolderChecker freeChecker() {
        if (checker.get() == null) {
            checker.set(new FolderChecker(workspace, libraries));
            return checker.get();
        }
        checker.get().collectGarbage();
        return checker.get();
    }

    private Report await(CompletableFuture<Report> report) {
        try {
            return report.join();
        } catch (CompletionException problem) {
            throw Failure.reasonFor(problem.getCause()).map(Failure::new).orElseGet(Failure::new);
        }
    }
}
