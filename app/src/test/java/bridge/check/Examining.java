package bridge.check;

import bridge.check.child.Workspace;
import bridge.check.report.Report;
import bridge.check.report.TextReport;
import bridge.check.result.Check;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.check.source.SourceFolder;
import bridge.text.Language;
import bridge.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The base of the tests that examine a solution. They share one warm compiler. */
abstract class Examining {

    static final Solution CORRECT = Solution.correct();
    static Workspace workspace;

    private static Examiner examiner;

    @TempDir
    Path folder;

    Findings findings;

    @BeforeAll
    static void startExaminer() {
        workspace = new Workspace();
        examiner = new Examiner(workspace, Libraries.prepare(workspace, ""));
    }

    @AfterAll
    static void stopExaminer() {
        workspace.close();
    }

    /** Returns the ids of the failed checks. */
    List<String> failures(Solution solution) throws IOException {
        return failures(solution.saveIn(folder));
    }

    List<String> failures(Path solution) {
        findings = examiner.examine(new SourceFolder(solution.toString()));
        return ids(Result.FAIL);
    }

    List<String> ids(Result result) {
        return Stream.of(Check.values()).filter(check -> findings.of(check).result() == result).map(Check::id)
                .collect(Collectors.toList());
    }

    String report() {
        return Text.join("\n", TextReport.lines(new Report("", findings))).in(Language.ENGLISH);
    }

    static String at(Solution solution, String fragment) {
        return Solution.FILE + ":" + solution.lineOf(fragment) + " ";
    }
}
