package bridge.check.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The evidence of {@code submission}: which of a solution's files the last commit lacks. */
public final class Submission {

    static final List<Definition<Submission>> CHECKS = List.of(new SubmissionCheck());

    private static final long SECONDS_FOR_GIT = 30;

    final Path folder;
    /** The two letters of {@code git status} for each file that is not as committed. Empty where git cannot tell. */
    final Map<String, String> statusOfFile = new TreeMap<>();

    Findings findings;

    public Submission(SourceFolder solution) {
        this.folder = solution.path();
        if (Files.exists(folder.resolve(".git"))) {
            Stream.of(status().split("\0")).filter(entry -> entry.length() > 3)
                    .forEach(entry -> statusOfFile.put(entry.substring(3), entry.substring(0, 2)));
        }
    }

    /** Call it after every required check. */
    public void judge(Findings others) {
        findings = others;
        new Runner<>(this, findings).judge(CHECKS);
    }

    private String status() {
        try {
            Process git = command().start();
            CompletableFuture.delayedExecutor(SECONDS_FOR_GIT, TimeUnit.SECONDS).execute(git::destroyForcibly);
            return new String(git.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException noGit) {
            return "";
        }
    }

    // Without the first option, git would write to the solution's index. Its variables may name another repository.
    private ProcessBuilder command() {
        ProcessBuilder git = new ProcessBuilder("git", "--no-optional-locks", "-c", "core.fsmonitor=", "--git-dir=.git",
                "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored", "--", "src");
        git.command().addAll(SubmissionCheck.OF_TEMPLATE);
        git.environment().keySet().removeAll(List.of("GIT_INDEX_FILE", "GIT_WORK_TREE"));
        return git.directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
