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
import bridge.terminal.Environment;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code check --fix} mends one solution, and prints the diff, the new report and the way back: {@code --undo}. */
public final class Fixer {
    private static final Text ONE_SOLUTION = new Text(
            "{0} takes one solution at a time. Give the one folder that holds its src. Nothing was changed.",
            "{0} 옵션은 한 번에 풀이 하나만 다룹니다. src가 들어 있는 폴더 하나를 지정해주세요. 바뀐 파일은 없습니다.");
    private static final Text NOT_UTF_8 = new Text(
            "--fix leaves {0} alone, because it is not plain UTF-8. Save it as UTF-8, with no byte-order mark.",
            "{0} 파일은 UTF-8이 아니거나 BOM이 있어 --fix가 고치지 않습니다. BOM 없는 UTF-8로 저장해주세요.");
    private static final Text NOTHING = new Text(
            "--fix has nothing that it can mend, and changed no file.", "--fix로 고칠 수 있는 것이 없어 파일을 바꾸지 않았습니다.");
    private static final Text UNDO = new Text(
            "--fix changed {0}, and made no commit. To undo it, run:",
            "--fix가 {0} 파일을 고쳤습니다. 커밋은 하지 않았습니다. 되돌리려면 실행하세요:");
    private static final Text UNDONE = new Text("Undid the last --fix in {0}.", "마지막 --fix를 되돌렸습니다: {0}");
    private static final Text AS_BEFORE = new Text(
            "The files are already as they were before the last --fix. Its record stays, in case they come back.",
            "파일이 이미 마지막 --fix 전과 같습니다. 고친 파일이 돌아올 수 있으니 기록은 그대로 둡니다.");
    private static final Text EARLIER = new Text("To undo the --fix before it too, run this command again.",
            "그 전의 --fix도 되돌리려면 이 명령을 한 번 더 실행하세요.");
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
            throw new Failure(ONE_SOLUTION.with("--fix"));
        }
        try (Workspace workspace = new Workspace()) {
            mend(new SourceFolder(folders.get(0)), workspace);
        }
    }

    /** Undoes the last run of {@code --fix} on a solution. */
    public void undo(List<String> folders) {
        if (folders.size() != 1) {
            throw new Failure(ONE_SOLUTION.with("--undo"));
        }
        SourceRewrite rewrite = new SourceRewrite(new SourceFolder(folders.get(0)));
        boolean hasMore = rewrite.undo();
        terminal.println(undone(rewrite.names()));
        if (hasMore) {
            terminal.println(EARLIER);
        }
    }

    private static Text undone(String names) {
        if (names.isEmpty()) {
            return AS_BEFORE;
        }
        return UNDONE.with(names);
    }

    // Ctrl-C waits for what runs while the workspace is open, so no change is made without its way back being shown.
    private void mend(SourceFolder folder, Workspace workspace) {
        List<SourceFile> read = folder.readWithTests();
        FolderChecker checker = new FolderChecker(workspace, new Libraries(workspace, classPath));
        Mending mending = new Mending(sources -> checker.examine(folder, sources, Limits.DEFAULT), this::showProgress);
        mending.mend(read.stream().filter(file -> file.path.startsWith(SourceFolder.SOURCES))
                .collect(Collectors.toList()));
        workspace.whileOpen(() -> finish(folder, read, mending));
        if (!mending.end.findings.allowSubmitting()) {
            throw new Failure();
        }
    }

    private void showProgress(Text line) {
        if (Environment.isInteractive()) {
            terminal.printProgress(line);
        }
    }

    private void finish(SourceFolder folder, List<SourceFile> read, Mending mending) {
        SourceRewrite rewrite = new SourceRewrite(folder);
        rewrite.apply(read, mending.end.sources);
        Patches.between(mending.start.sources, mending.end.sources).ifPresent(patch -> tell(linesOf(patch)));
        Findings findings = FolderChecker.withSubmission(folder, mending.end.findings);
        printer.print(List.of(new Report(folder.given(), findings).withoutPatches()), terminal, Optional.empty());
        tell(Stream.of(Stream.of(BLANK), mending.end.sources.stream().filter(file -> !file.isUtf8)
                        .map(file -> NOT_UTF_8.with(Visible.of(file.path))), mending.whyPatchesAreLeft(),
                wayBack(rewrite)).flatMap(lines -> lines));
    }

    private static Stream<Text> wayBack(SourceRewrite rewrite) {
        if (rewrite.names().isEmpty()) {
            return Stream.of(NOTHING);
        }
        return Stream.of(UNDO.with(rewrite.names()), Text.literal("  " + rewrite.undoCommand()));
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
