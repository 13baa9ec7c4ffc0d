package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.check.finding.Status;
import bridge.check.judging.Check;
import bridge.check.process.Workspace;
import bridge.check.report.Format;
import bridge.check.report.Report;
import bridge.check.report.ReportPrinter;
import bridge.check.solution.Libraries;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.terminal.Palette;
import bridge.terminal.Terminal;
import bridge.text.Language;
import bridge.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/**
 * The base of the tests that examine a solution, as the command does. A test changes the correct solution's main source
 * or its tests. The part that it leaves alone is not run, and to ask for a result of that part fails the test.
 */
abstract class Examining {

    static final Solution CORRECT = Solution.correct();

    // All tests of a JVM share these, and one folder, so that the child JVMs stay warm. They end with the JVM.
    static Workspace workspace = new Workspace();
    static Libraries tools = new Libraries(workspace, "");
    static final FolderChecker CHECKER = new FolderChecker(workspace, tools);
    private static final Path SHARED = workspace.newFolder();
    private static final Set<CheckId> OF_TESTS =
            EnumSet.of(CheckId.ALL_TESTS, CheckId.RELIABLE_TESTS, CheckId.UNIT_TESTS);
    private static final Set<CheckId> OF_MAIN = Stream.concat(Stream.of(CheckId.COURSE_TESTS),
            Checks.ofGames().stream().map(Check::id)).collect(Collectors.toSet());

    final Path folder = SHARED;
    /** Whether a check may be skipped though none fails. Otherwise no failure could mean that nothing was judged. */
    boolean expectsNoVerdict;

    private Findings findings;

    /** These are slow, so a test must ask for them. A solution in one file also breaks the convention. */
    private final Set<CheckId> leftOut = EnumSet.of(CheckId.CONVENTION, CheckId.ANY_GAME, CheckId.LONG_SESSION);
    private final Set<CheckId> insisted = EnumSet.noneOf(CheckId.class);
    /** The trials get more time than the command gives them, so that a slow machine proves the same patches. */
    private Limits limits = new Limits(Limits.DEFAULT.compiling, Limits.DEFAULT.games, Limits.DEFAULT.roundOfTests,
            Limits.DEFAULT.trials.multipliedBy(3), Set.of());

    @BeforeEach
    void emptyTheFolder() throws IOException {
        workspace.delete(folder);
        Files.createDirectories(folder);
    }

    /** Has checks judged that would be left out, because they are slow or their part is unchanged. */
    void judge(CheckId... checks) {
        insisted.addAll(List.of(checks));
        leftOut.removeAll(insisted);
    }

    void leaveOut(CheckId check) {
        leftOut.add(check);
    }

    void judgeAllButTheConvention() {
        judge(EnumSet.complementOf(EnumSet.of(CheckId.CONVENTION)).toArray(new CheckId[0]));
    }

    void limit(Duration compiling, Duration roundOfTests, Duration trials) {
        limits = new Limits(compiling, Limits.DEFAULT.games, roundOfTests, trials, Set.of());
    }

    void tryNoRepairs() {
        limit(Limits.DEFAULT.compiling, Limits.DEFAULT.roundOfTests, Duration.ZERO);
    }

    /** Returns the ids of the failed checks. */
    List<String> failures(Solution solution) throws IOException {
        return failures(solution.saveIn(folder));
    }

    List<String> failures(Path solution) {
        SourceFolder saved = new SourceFolder(solution.toString());
        return failuresIn(FolderChecker.withSubmission(saved, examine(saved, saved.read())));
    }

    private Findings examine(SourceFolder saved, List<SourceFile> sources) {
        Set<CheckId> checks = EnumSet.copyOf(insisted);
        if (!textsOf(sources).equals(List.of(CORRECT.text()))) {
            checks.addAll(OF_MAIN);
        }
        if (!textsOf(saved.readTests()).equals(List.of(Solution.TEST))) {
            checks.addAll(OF_TESTS);
        }
        checks.removeAll(leftOut);
        return CHECKER.examine(saved, sources,
                new Limits(limits.compiling, limits.games, limits.roundOfTests, limits.trials, checks));
    }

    private static List<String> textsOf(List<SourceFile> files) {
        return files.stream().map(file -> file.text).collect(Collectors.toList());
    }

    List<String> failuresIn(Findings found) {
        findings = found;
        if (ids(Status.FAIL).isEmpty() && !expectsNoVerdict) {
            assertThat(ids(Status.SKIPPED)).as("skipped, though nothing fails").isEmpty();
        }
        return ids(Status.FAIL);
    }

    /** Applies the patch as a learner would, and checks again. The check must then pass, and not be skipped. */
    List<String> failuresAfterThePatchOf(CheckId check) throws IOException {
        Path patch = Files.writeString(workspace.newFolder().resolve("fix.patch"), patchOf(check));
        assumeTrue(File.separatorChar == '/', "git is not on every Windows machine's path");
        Process git = new ProcessBuilder("git", "apply", patch.toString()).directory(folder.toFile()).start();
        assertThat(git.onExit().join().exitValue()).as(patchOf(check)).isZero();
        playTheGames();
        List<String> left = failures(folder);
        assertThat(passed(check)).as(report()).isTrue();
        return left;
    }

    /** Returns the one source as {@code --fix} would leave it. */
    String mended(Solution solution) throws IOException {
        SourceFolder saved = new SourceFolder(solution.saveIn(folder).toString());
        playTheGames();
        Mending mending = new Mending(sources -> examine(saved, sources), progress -> { });
        mending.mend(saved.read());
        failuresIn(FolderChecker.withSubmission(saved, mending.end.findings));
        return mending.end.sources.get(0).text;
    }

    // A repair may lead back to the correct solution, whose games would be left out.
    private void playTheGames() {
        insisted.addAll(OF_MAIN);
    }

    Finding findingOf(CheckId check) {
        assertThat(findings.has(check)).as("this test runs " + check.id()).isTrue();
        return findings.of(check);
    }

    Set<CheckId> failed() {
        return findings.with(Status.FAIL);
    }

    boolean passed(CheckId check) {
        return findingOf(check).status() == Status.PASS;
    }

    List<String> hintsOf(CheckId check) {
        return findingOf(check).remedy().hints().stream().map(hint -> hint.in(Language.ENGLISH))
                .collect(Collectors.toList());
    }

    String patchOf(CheckId check) {
        assertThat(findingOf(check).remedy().patch()).as(report()).isPresent();
        return findingOf(check).remedy().patch().orElseThrow().diff;
    }

    /** Takes the first step of a check alone. */
    static CompileResult compile(CompileTask.Subject subject, List<SourceFile> sources, Path classes) {
        return CHECKER.compiler.compile(new CompileTask(subject, sources, tools.classPathFor(sources), classes),
                () -> Limits.DEFAULT.compiling);
    }

    /** Adds a class with one test, whose statements start on line 5. */
    void test(String name, String statements) throws IOException {
        Solution.write(folder.resolve("src/test/java/bridge/" + name + ".java"), Solution.testClass(name, statements));
    }

    List<String> ids(Status result) {
        return findings.with(result).stream().filter(check -> !leftOut.contains(check) && check != CheckId.CONVENTION)
                .map(CheckId::id).collect(Collectors.toList());
    }

    void assertEverythingPasses() {
        assertThat(ids(Status.FAIL)).as(report()).isEmpty();
        assertThat(ids(Status.SKIPPED)).as(report()).isEmpty();
    }

    String report() {
        return report(false);
    }

    private String report(boolean verbose) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out);
        terminal.prefer(Language.ENGLISH);
        new ReportPrinter(Format.TEXT, verbose, Palette.PLAIN, Optional.empty())
                .print(List.of(new Report("", withTheRestSkipped())), terminal, Optional.empty());
        terminal.flush();
        return out.toString(UTF_8).replace("\r\n", "\n");
    }

    private Findings withTheRestSkipped() {
        Findings all = findings.copy();
        Stream.of(CheckId.values()).filter(check -> !all.has(check))
                .forEach(check -> all.add(check, Finding.skip(Text.literal("Not run in this test"))));
        return all;
    }

    /** Advice beyond the assignment shows its evidence only here. */
    String verboseReport() {
        return report(true);
    }

    /** Returns the lines of the solution that a check names. */
    List<Long> linesOf(CheckId check) {
        return findingOf(check).locations().stream().map(Location::line).collect(Collectors.toList());
    }

    static String at(Solution solution, String fragment) {
        return Solution.FILE + ":" + solution.lineOf(fragment) + " ";
    }
}
