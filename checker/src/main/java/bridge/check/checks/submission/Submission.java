package bridge.check.checks.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Findings;
import bridge.check.solution.SourceFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The evidence of {@code submission}: which of a solution's files the last commit lacks. */
public final class Submission {

    private static final long SECONDS_FOR_GIT = 30;
    private static final String PLAIN_FILE = "100644 ";

    final Path folder;
    /** What every required check has found. */
    final Findings findings;

    public Submission(SourceFolder solution, Findings findings) {
        this.folder = solution.path();
        this.findings = findings;
    }

    /** Returns the two letters of {@code git status} for each file that is not as committed, if git can tell. */
    Optional<Map<String, String>> statusOfFiles(List<String> paths) {
        List<String> status = new ArrayList<>(
                List.of("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored", "--"));
        status.addAll(paths);
        return askGit(status).map(entries -> Stream.of(entries.split("\0")).filter(entry -> entry.length() > 3)
                .collect(Collectors.toMap(entry -> entry.substring(3), entry -> entry.substring(0, 2),
                        (staged, untracked) -> untracked, TreeMap::new)));
    }

    boolean isCommittedWithoutRunBit(String file) {
        return askGit(List.of("ls-tree", "HEAD", file)).filter(entry -> entry.startsWith(PLAIN_FILE)).isPresent();
    }

    Optional<String> committedTextOf(String file) {
        return askGit(List.of("cat-file", "blob", "HEAD:" + file));
    }

    private Optional<String> askGit(List<String> arguments) {
        if (!Files.exists(folder.resolve(".git"))) {
            return Optional.empty();
        }
        try {
            return answerOf(command(arguments).start());
        } catch (IOException noGit) {
            return Optional.empty();
        }
    }

    private static Optional<String> answerOf(Process git) throws IOException {
        CompletableFuture.delayedExecutor(SECONDS_FOR_GIT, TimeUnit.SECONDS).execute(git::destroyForcibly);
        String answer = new String(git.getInputStream().readAllBytes(), UTF_8);
        if (git.onExit().join().exitValue() != 0) {
            return Optional.empty();
        }
        return Optional.of(answer);
    }

    // Git must find the repository itself, or it would not refuse another user's. It must find no other, and without
    // the first option it would write to the solution's index. The course's machine tells upper case from lower.
    private ProcessBuilder command(List<String> arguments) {
        ProcessBuilder git = new ProcessBuilder(
                "git", "--no-optional-locks", "-c", "core.fsmonitor=", "-c", "core.ignorecase=false");
        git.command().addAll(arguments);
        git.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"));
        git.environment().put("GIT_CEILING_DIRECTORIES", folder.resolve("..").toString());
        return git.directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
