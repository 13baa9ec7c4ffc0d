package bridge.check.checks.submission;

import bridge.check.finding.Findings;
import bridge.check.solution.Git;
import bridge.check.solution.SourceFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The evidence of {@code submission}: which of a solution's files the last commit lacks. */
public final class Submission {

    private static final String PLAIN_FILE = "100644 ";

    final Path folder;
    /** What every required check has found. */
    final Findings findings;
    private final Git git;

    public Submission(SourceFolder solution, Findings findings) {
        this.folder = solution.path();
        this.findings = findings;
        this.git = new Git(folder);
    }

    /** Returns the two letters of {@code git status} for each file that is not as committed, if git can tell. */
    Optional<Map<String, String>> statusOfFiles(List<String> paths) {
        List<String> status = new ArrayList<>(
                List.of("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored", "--"));
        status.addAll(paths);
        return git.ask(status).map(entries -> Stream.of(entries.split("\0")).filter(entry -> entry.length() > 3)
                .collect(Collectors.toMap(entry -> entry.substring(3), entry -> entry.substring(0, 2),
                        (staged, untracked) -> untracked, TreeMap::new)));
    }

    boolean isCommittedWithoutRunBit(String file) {
        return git.ask(List.of("ls-tree", "HEAD", file)).filter(entry -> entry.startsWith(PLAIN_FILE)).isPresent();
    }

    Optional<String> committedTextOf(String file) {
        return git.ask(List.of("cat-file", "blob", "HEAD:" + file));
    }
}
