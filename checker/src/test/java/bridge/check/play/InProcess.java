package bridge.check.play;

import bridge.check.agent.ExceptionWatch;
import bridge.check.result.Check;
import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import bridge.check.source.Inspected;
import bridge.check.source.Inspection;
import bridge.check.source.SourceFile;
import bridge.check.source.SourceFolder;
import bridge.check.source.SourceSearch;
import bridge.check.stage.Outcome;
import bridge.check.stage.Performance;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Compiles and plays a tame solution in the test's own JVM, which is many times quicker than starting two. */
public final class InProcess {

    public final Findings findings;

    final SourceSearch sources;
    final Program program;

    private final List<Path> classPath;
    private final Inspected inspected;
    private int repairs;

    public InProcess(Path solution, List<Path> libraries, Path classes) throws IOException {
        List<SourceFile> files = new SourceFolder(solution.toString()).read();
        this.inspected = inspect(new Inspection(files, libraries, classes));
        this.classPath = new ArrayList<>(libraries);
        classPath.add(classes);
        this.sources = new SourceSearch(files, inspected.suspects());
        this.findings = inspected.findings();
        this.program = new Program(classPath, inspected.fileOfClass(), false, false);
    }

    /** Judges the games of the given checks. */
    public Findings play(Set<Check> only) {
        List<Definition<PlayedGames>> checks = new ArrayList<>(Referee.CHECKS);
        checks.removeIf(definition ->
                only.stream().noneMatch(check -> Definition.ruleOf(check, List.of(definition)).isPresent()));
        System.setProperty(ExceptionWatch.AVAILABLE, "true");
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        try {
            PlayedGames games = new PlayedGames(scenario -> run(program, scenario), this::repaired, sources, findings);
            new Runner<>(games, findings).judge(checks);
            return findings;
        } finally {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
    }

    private Optional<SolutionRunner> repaired(List<SourceFile> changed) {
        Path classes = classPath.get(classPath.size() - 1).resolve("repair-" + ++repairs);
        if (inspect(Inspection.ofRepair(changed, classPath, classes)).fileOfClass().isEmpty()) {
            return Optional.empty();
        }
        List<Path> repairedFirst = new ArrayList<>(List.of(classes));
        repairedFirst.addAll(classPath);
        return Optional.of(
                scenario -> run(new Program(repairedFirst, inspected.fileOfClass(), false, false), scenario));
    }

    private static Inspected inspect(Inspection inspection) {
        List<Serializable> replies = new ArrayList<>();
        try {
            inspection.run(replies::add);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return (Inspected) replies.get(replies.size() - 1);
    }

    // In a thread group of its own, so that the threads which earlier tests left frozen do not count against it.
    private static Outcome run(Program program, Scenario scenario) {
        CompletableFuture<Serializable> reply = new CompletableFuture<>();
        Performance performance = new Performance(program, scenario, Duration.ofMinutes(1));
        Thread thread = new Thread(new ThreadGroup("scenario"), () -> performance.run(reply::complete));
        thread.setUncaughtExceptionHandler((failed, cause) -> reply.completeExceptionally(cause));
        thread.start();
        return (Outcome) reply.join();
    }
}
