package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.child.Workspace;
import bridge.check.play.InProcess;
import bridge.check.report.Format;
import bridge.check.report.Report;
import bridge.check.report.ReportPrinter;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.check.result.Result;
import bridge.check.source.SourceFolder;
import bridge.terminal.Palette;
import bridge.terminal.Terminal;
import bridge.text.Language;
import bridge.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The base of the tests that examine a solution, in this JVM unless the solution could harm it. */
abstract class Examining {

    static final Solution CORRECT = Solution.correct();

    static Workspace workspace;
    static Libraries tools;
    static List<Path> libraries;

    private static FolderChecker checker;

    @TempDir
    Path folder;
    Findings findings;
    /**
     * The long session takes as long as all other games together, so a test adds it where it matters. The others need
     * child JVMs, and a solution in one file breaks the convention.
     */
    final Set<Check> played = EnumSet.complementOf(EnumSet.of(
            Check.LONG_SESSION, Check.ALL_TESTS, Check.RELIABLE_TESTS, Check.SUBMISSION, Check.CONVENTION));

    @BeforeAll
    static void openWorkspace() {
        workspace = new Workspace();
        tools = new Libraries(workspace, "");
        libraries = tools.classPathFor(List.of());
        checker = new FolderChecker(workspace, tools, Limits.DEFAULT);
    }

    @AfterAll
    static void closeWorkspace() {
        workspace.close();
    }

    /** Returns the ids of the failed checks. */
    List<String> failures(Solution solution) throws IOException {
        return failures(solution.saveIn(folder));
    }

    List<String> failures(Path solution) throws IOException {
        return failures(solution, libraries);
    }

    List<String> failures(Path solution, List<Path> classPath) throws IOException {
        findings = new InProcess(solution, classPath, workspace.newFolder()).play(played);
        return ids(Result.FAIL);
    }

    List<String> failuresInChild(Solution solution) throws IOException {
        return failuresInChild(solution.saveIn(folder));
    }

    List<String> failuresInChild(Path solution) {
        played.addAll(List.of(Check.LONG_SESSION, Check.ALL_TESTS, Check.RELIABLE_TESTS, Check.SUBMISSION));
        findings = checker.examine(new SourceFolder(solution.toString()));
        return ids(Result.FAIL);
    }

    List<String> failuresWithin(Limits limits) {
        played.addAll(List.of(Check.LONG_SESSION, Check.ALL_TESTS, Check.RELIABLE_TESTS, Check.SUBMISSION));
        findings = new FolderChecker(workspace, tools, limits).examine(new SourceFolder(folder.toString()));
        return ids(Result.FAIL);
    }

    /** Adds a class with one test, whose statements start on line 5. */
    void test(String name, String statements) throws IOException {
        Solution.write(folder.resolve("src/test/java/bridge/" + name + ".java"), Solution.testClass(name, statements));
    }

    List<String> ids(Result result) {
        return played.stream().filter(check -> findings.of(check) != null && findings.of(check).result() == result)
                .map(Check::id).collect(Collectors.toList());
    }

    void assertEverythingPasses() {
        assertThat(ids(Result.PASS)).as(report()).hasSameSizeAs(played);
    }

    String report() {
        return report(false);
    }

    private String report(boolean verbose) {
        findings.addForTheRest(Finding.skip(Text.literal("Not played")));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out);
        terminal.prefer(Language.ENGLISH);
        new ReportPrinter(Format.TEXT, verbose, Palette.PLAIN, Optional.empty())
                .print(List.of(new Report("", findings)), terminal);
        terminal.flush();
        return out.toString(UTF_8).replace("\r\n", "\n");
    }

    /** Advice beyond the assignment shows its evidence only here. */
    String verboseReport() {
        return report(true);
    }

    /** Returns the lines of the solution that a check names. */
    List<Long> linesOf(Check check) {
        return findings.of(check).locations().stream().map(Location::line).collect(Collectors.toList());
    }

    static String at(Solution solution, String fragment) {
        return Solution.FILE + ":" + solution.lineOf(fragment) + " ";
    }
}
