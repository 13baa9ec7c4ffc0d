package bridge.check;

import bridge.check.pages.Handover;
import bridge.check.pages.Pages;
import bridge.check.process.Workspace;
import bridge.check.report.Report;
import bridge.check.report.ReportPrinter;
import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Libraries;
import bridge.check.solution.SolutionSearch;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** The check command: examines the solutions, prints the report, and fails unless each of them could be submitted. */
public final class Checker {

    private static final Text NO_COMPILER = new Text(
            "The Java at {0} has no compiler. Install a full JDK 11 or later, and run the check with that.",
            "{0}의 Java에는 컴파일러가 없습니다. JDK 11 이상을 설치하고 그것으로 실행해주세요.");
    private static final Text PROGRESS = Text.literal("[{0}/{1}] {2}");

    private final Terminal terminal;
    private final String classPath;
    private final ReportPrinter printer;
    private final boolean hintsOnly;
    private final AtomicInteger done = new AtomicInteger();

    /** The class path may be empty. */
    public Checker(Terminal terminal, String classPath, ReportPrinter printer, boolean hintsOnly) {
        this.hintsOnly = hintsOnly;
        this.terminal = terminal;
        this.classPath = classPath;
        this.printer = printer;
    }

    /** Checks what the folders stand for. It writes pages if there is a folder for those. */
    public void check(List<String> folders, Optional<Handover> handover) {
        List<LearnerFolder> found = new SolutionSearch(handover.map(said -> new File(said.output))).in(folders);
        if (handover.isEmpty()
                || found.stream().noneMatch(LearnerFolder::isSolution) && handover.get().page.isEmpty()) {
            print(examine(found, Optional.empty()), Optional.empty());
            return;
        }
        try (Pages pages = new Pages(handover.get(), terminal, LocalDate.now())) {
            pages.address(existing(found));
            print(examine(found, Optional.of(pages)), Optional.of(pages));
        }
    }

    private void print(List<Report> reports, Optional<Pages> pages) {
        printer.print(reports, terminal, pages.map(written -> written.writeOverview(printer.isVerbose())));
        if (!reports.stream().allMatch(report -> report.findings().allowSubmitting())
                || !pages.map(Pages::isComplete).orElse(true)) {
            throw new Failure();
        }
    }

    // A mistyped name is no learner.
    private static List<LearnerFolder> existing(List<LearnerFolder> folders) {
        return folders.stream().filter(folder -> new File(folder.path).exists()).collect(Collectors.toList());
    }

    private List<Report> examine(List<LearnerFolder> found, Optional<Pages> pages) {
        requireCompiler();
        List<String> folders = found.stream().map(folder -> folder.path).collect(Collectors.toList());
        try (Workspace workspace = new Workspace()) {
            Batch batch = new Batch(workspace, new Libraries(workspace, classPath));
            return batch.examine(folders, report -> deliver(asWanted(report), pages, folders.size()));
        }
    }

    private Report deliver(Report report, Optional<Pages> pages, int total) {
        pages.ifPresent(written -> written.write(report));
        report.refusal().ifPresent(terminal::printError);
        if (total == 1) {
            return report;
        }
        terminal.printProgress(PROGRESS.with(done.incrementAndGet(), total, Visible.of(report.path())));
        return printer.partToKeep(report);
    }

    // Debian's runtime-only package has the compiler's module, but not the file that --release needs.
    static void requireCompiler() {
        String home = System.getProperty("java.home");
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty() || !new File(home, "lib/ct.sym").exists()) {
            throw new Failure(NO_COMPILER.with(home));
        }
    }

    private Report asWanted(Report report) {
        if (hintsOnly) {
            return report.withoutPatches();
        }
        return report;
    }
}
