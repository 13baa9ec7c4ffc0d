package bridge.check;

import bridge.check.checks.tests.TestSuite;
import bridge.check.explanation.GameEvidence;
import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.check.games.GameSession;
import bridge.check.process.Workspace;
import bridge.check.recording.Program;
import bridge.check.solution.ClassPaths;
import bridge.check.solution.Libraries;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles one solution as the course's build would: its main sources, the course's tests, and its own. */
final class Build implements AutoCloseable {

    private final Workspace workspace;
    private final CompilerJvm compiler;
    final List<SourceFile> sources;
    final List<SourceFile> tests;
    private final List<SourceFile> allSources;
    private final Path output;
    private final ClassPaths classPaths;
    private final SolutionJvms jvms;
    private final Libraries libraries;
    private final Limits limits;
    private final Set<Location> openOrders = new ConcurrentSkipListSet<>(Comparator.comparing(Location::fileAndLine));
    private CompileResult main;
    private int repairs;

    Build(SourceFolder folder, List<SourceFile> sources, Workspace workspace, Libraries libraries,
            CompilerJvm compiler, Limits limits) {
        this.libraries = libraries;
        this.limits = limits;
        this.workspace = workspace;
        this.compiler = compiler;
        this.sources = sources;
        this.tests = folder.readTests();
        this.allSources = Stream.concat(sources.stream(), tests.stream()).collect(Collectors.toList());
        this.output = workspace.newFolder();
        this.classPaths = new ClassPaths(libraries, output.resolve("main"));
        this.jvms = new SolutionJvms(workspace, libraries, folder.path(), allSources);
    }

    public CompileResult main() {
        if (main == null) {
            jvms.start();
            main = compiler.compile(new CompileTask(CompileTask.Subject.MAIN, sources,
                    classPaths.toCompileMain(sources), classPaths.mainClasses));
            openOrders.addAll(main.openOrders);
        }
        return main;
    }

    GameEvidence games(Findings findings, boolean reversed) {
        GameSession session = new GameSession(jvms::player, programWith(List.of(), reversed),
                changed -> compileRepair(changed, reversed), limits.games);
        return new GameEvidence(session::run, session::repaired, sources, main, findings);
    }

    /** They are our own class, which demands what the course's does. */
    TestSuite courseTests(boolean reversed) {
        try (InputStream text = Build.class.getResourceAsStream("TestsOfTheCourse.txt")) {
            List<SourceFile> test = List.of(new SourceFile(output, "TestsOfTheCourse.java", text.readAllBytes()));
            Path classes = output.resolve("course");
            return suiteOf(compileTests(test, classPaths.toCompileCourseTests(sources), classes), classes, reversed);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    TestSuite ownTests(boolean reversed) {
        Path classes = output.resolve("test");
        CompileResult compiled = compileTests(tests, classPaths.toCompileAgainstMain(allSources), classes);
        openOrders.addAll(compiled.openOrders);
        return suiteOf(compiled, classes, reversed);
    }

    /** Returns the calls whose order Java leaves open, in all that has been compiled. */
    List<Location> openOrders() {
        return List.copyOf(openOrders);
    }

    @Override
    public void close() {
        jvms.close();
        workspace.delete(output);
    }

    private CompileResult compileTests(List<SourceFile> files, List<Path> classPath, Path classes) {
        if (files.isEmpty()) {
            CompileResult nothing = new CompileResult(new Findings());
            nothing.findings.add(CheckId.COMPILES, Finding.pass(CheckId.COMPILES));
            return nothing;
        }
        return compiler.compile(new CompileTask(CompileTask.Subject.TESTS, files, classPath, classes));
    }

    private Optional<Program> compileRepair(List<SourceFile> changed, boolean reversed) {
        Path classes = output.resolve("repair" + ++repairs);
        CompileResult compiled = compiler.compile(new CompileTask(CompileTask.Subject.REPAIR, changed,
                classPaths.toCompileAgainstMain(sources), classes));
        return Optional.of(programWith(List.of(classes), reversed))
                .filter(program -> compiled.findings.passed(CheckId.COMPILES));
    }

    private TestSuite suiteOf(CompileResult compiled, Path classes, boolean reversed) {
        Map<String, String> fileOfClass = new HashMap<>(main.fileOfClass);
        compiled.fileOfClass.entrySet().stream().filter(type -> type.getValue().startsWith(SourceFolder.TESTS))
                .forEach(type -> fileOfClass.put(type.getKey(), type.getValue()));
        boolean guarded = needsGuard() || compiled.needsGuard;
        return new TestSuite(compiled, classesIn(classes), jvms.tester(guarded),
                new Program(classPaths.toTest(classes, List.of()), fileOfClass, guarded, reversed),
                new Program(classPaths.toTest(classes, Libraries.ownClassPath()), fileOfClass, guarded, reversed),
                limits.roundOfTests, libraries.jdkForTests);
    }

    private Program programWith(List<Path> standIns, boolean reversed) {
        return new Program(classPaths.toPlay(sources, standIns), main.fileOfClass, needsGuard(), reversed);
    }

    private boolean needsGuard() {
        return main.needsGuard || libraries.needGuard();
    }

    private static List<String> classesIn(Path classes) {
        if (!Files.isDirectory(classes)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(classes)) {
            return files.map(file -> classes.relativize(file).toString()).filter(name -> name.endsWith(".class"))
                    .map(name -> name.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .sorted().collect(Collectors.toList());
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
