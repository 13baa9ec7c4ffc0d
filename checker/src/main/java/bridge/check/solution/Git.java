package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Asks git about the repository whose root is a folder. There is no answer without either, or if git refuses. */
public final class Git {
    private static final long SECONDS_FOR_GIT = 30;

    private final Path folder;

    public Git(Path folder) {
        this.folder = folder;
    }

    /** Returns each author of a commit once. */
    List<String> authors() {
        return ask(List.of("log", "--no-show-signature", "--encoding=UTF-8", "--format=%an <%ae>", "HEAD", "--"))
                .stream().flatMap(String::lines).distinct().collect(Collectors.toList());
    }

    public Optional<String> ask(List<String> arguments) {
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
