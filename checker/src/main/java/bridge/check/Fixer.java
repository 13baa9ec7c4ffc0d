package bridge.check;

import bridge.check.causes.Patches;
import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.check.process.Workspace;
import bridge.check.report.Report;
import bridge.check.report.ReportPrinter;
import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Libraries;
import bridge.check.solution.SolutionSearch;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.check.solution.SourceRewrite;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The command {@code check --fix}: mends one solution, and prints the diff, the new report and the way back. */
public final class Fixer {
    private static final Text ONE_SOLUTION = new Text(
            "--fix mends one solution at a time. Give the one folder that holds its src. Nothing was changed.",
            "--fix는 한 번에 풀이 하나만 고칩니다. src가 들어 있는 폴더 하나를 지정해주세요. 바뀐 파일은 없습니다.");
    private static final Text NOT_UTF_8 = new Text(
            "--fix leaves {0} alone, because it is not plain UTF-8. Save it as UTF-8, with no byte-order mark.",
            "{0} 파일은 UTF-8이 아니거나 BOM이 있어 --fix가 고치지 않습니다. BOM 없는 UTF-8로 저장해주세요.");
    private static final Text NOTHING = new Text(
            "--fix has nothing that it can mend, and changed no file.", "--fix로 고칠 수 있는 것이 없어 파일을 바꾸지 않았습니다.");
    private static final Text UNDO = new Text(
            "--fix changed {0}, and made no commit. To undo it, copy the old files back from the temporary folder:",
            "--fix가 {0} 파일을 고쳤습니다. 커밋은 하지 않았습니다. 되돌리려면 임시 폴더에 보관한 원본을 다시 복사하세요:");
    private static final Text BLANK = Text.literal("");

    private final Terminal terminal;
    private final String classPath;
    private final ReportPrinter printer;

    /** The class path may be empty. */
    public Fixer(Terminal terminal, String classPath, ReportPrinter printer) {
        this.terminal = terminal;
        this.classPath = classPath;
        this.printer = printer;
    }

    public void fix(List<String> folders) {
        Checker.requireCompiler();
        List<LearnerFolder> found = new SolutionSearch(Optional.empty()).in(folders);
        if (found.size() != 1 || !folders.equals(List.of(found.get(0).path))) {
            throw new Failure(ONE_SOLUTION);
        }
        try (Workspace workspace = new Workspace()) {
            fix(new SourceFolder(folders.get(0)), workspace);
        }
    }

    // Ctrl-C waits for what runs while the workspace is open, so no change is made without its way back being shown.
    private void fix(SourceFolder folder, Workspace workspace) {
        List<SourceFile> original = folder.read();
        FolderChecker checker = new FolderChecker(workspace, new Libraries(workspace, classPath));
        Mending mended = new Mending(original, sources -> checker.examine(folder, sources, Limits.DEFAULT)).toTheEnd();
        workspace.whileOpen(() -> finish(folder, original, mended));
        if (!mended.findings.allowSubmitting()) {
            throw new Failure();
        }
    }

    private void finish(SourceFolder folder, List<SourceFile> original, Mending mended) {
        SourceRewrite rewrite = new SourceRewrite(folder.path(), original, mended.sources);
        Optional<String> undo = rewrite.apply();
        Patches.between(original, mended.sources).ifPresent(patch -> tell(linesOf(patch)));
        Findings findings = FolderChecker.withSubmission(folder, mended.findings);
        printer.print(List.of(new Report(folder.given(), findings).withoutPatches()), terminal, Optional.empty());
        tell(Stream.concat(Stream.of(BLANK), original.stream().filter(file -> !file.isUtf8)
                .map(file -> NOT_UTF_8.with(Visible.of(file.path)))));
        tell(undo.map(command -> Stream.of(UNDO.with(rewrite.names()), Text.literal("  " + command)))
                .orElse(Stream.of(NOTHING)));
    }

    private static Stream<Text> linesOf(Patch patch) {
        return (patch.diff + "\n").stripLeading().lines().map(Text::literal);
    }

    // A report for a program has standard output to itself.
    private void tell(Stream<Text> lines) {
        if (!printer.printsText()) {
            lines.forEach(terminal::printProgress);
            return;
        }
        lines.forEach(terminal::println);
        terminal.flush();
    }
}
