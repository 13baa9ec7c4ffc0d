package bridge.check;

import bridge.check.games.TrialBudget;
import bridge.check.process.Workspace;
import bridge.check.solution.Libraries;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What all builds of one solution share: its tests, its child JVMs, its folders and the time for trials. */
final class SolutionTools implements AutoCloseable {

    final List<SourceFile> tests;
    final List<SourceFile> allSources;
    final Libraries libraries;
    final Limits limits;
    final SolutionJvms jvms;

    final CompilerJvm compiler;
    final TrialBudget timeForTrials;
    private final Workspace workspace;
    private final List<Path> folders = new ArrayList<>();

    SolutionTools(SourceFolder folder, List<SourceFile> sources, SolutionJvms jvms, CompilerJvm compiler,
            Limits limits) {
        this.tests = folder.readTests();
        this.allSources = Stream.concat(sources.stream(), tests.stream()).collect(Collectors.toList());
        this.workspace = jvms.workspace;
        this.libraries = jvms.libraries;
        this.compiler = compiler;
        this.limits = limits;
        this.jvms = jvms;
        this.timeForTrials = new TrialBudget(limits.trials);
        jvms.prepareFor(allSources);
    }

    Path newFolder() {
        folders.add(workspace.newFolder());
        return folders.get(folders.size() - 1);
    }

    @Override
    public void close() {
        folders.forEach(workspace::delete);
    }
}
