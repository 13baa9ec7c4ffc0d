package bridge.check;

import bridge.check.process.Workspace;
import bridge.check.report.Report;
import bridge.check.report.ReportPrinter;
import bridge.check.solution.Libraries;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The check command: examines the folders, prints the report, and fails unless every required check passed. */
public final class Checker {

    private static final Text NO_COMPILER = new Text(
            "The Java at {0} has no compiler. Install a full JDK 11 or later, and run the check with that.",
            "{0}의 Java에는 컴파일러가 없습니다. JDK 11 이상을 설치하고 그것으로 실행해주세요.");
    private static final Text PROGRESS = Text.literal("[{0}/{1}] {2}");

    private final Terminal terminal;
    private final String classPath;
    private final AtomicInteger done = new AtomicInteger();

    /** The class path may be empty. */
    public Checker(Terminal terminal, String classPath) {
        this.terminal = terminal;
        this.classPath = classPath;
    }

    /** Checks the folders, or the current one if there are none. */
    public void check(List<String> folders, ReportPrinter printer) {
        requireCompiler();
        if (folders.isEmpty()) {
            check(List.of("."), printer);
            return;
        }
        List<Report> reports = examine(folders);
        printer.print(reports, terminal);
        if (!reports.stream().allMatch(report -> report.findings().allowSubmitting())) {
            throw new Failure();
        }
    }

    // Debian's runtime-only package has the compiler's module, but not the file that --release needs.
    private static void requireCompiler() {
        String home = System.getProperty("java.home");
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty() || !new File(home, "lib/ct.sym").exists()) {
            throw new Failure(NO_COMPILER.with(home));
        }
    }

    private List<Report> examine(List<String> folders) {
        try (Workspace workspace = new Workspace()) {
            Batch batch = new Batch(workspace, new Libraries(workspace, classPath));
            return batch.examine(folders, report -> announce(report, folders.size()));
        }
    }

    private void announce(Report report, int total) {
        if (total > 1) {
            terminal.printProgress(PROGRESS.with(done.incrementAndGet(), total, Visible.of(report.path())));
        }
        report.refusal().ifPresent(terminal::printError);
    }
}
