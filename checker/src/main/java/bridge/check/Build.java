package bridge.check;

import bridge.check.child.Workspace;
import bridge.check.play.Sitting;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.source.Inspected;
import bridge.check.source.Inspection;
import bridge.check.source.SourceFile;
import bridge.check.source.SourceFolder;
import bridge.check.source.SourceSearch;
import bridge.check.stage.Program;
import bridge.check.tests.TestSuite;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles one solution as the course's build would: its main sources, the course's tests, and its own. */
final class Build implements AutoCloseable {

    private final Workspace workspace;
    private final CompilerJvm compiler;
    private final List<SourceFile> sources;
    private final List<SourceFile> tests;
    private final List<SourceFile> allSources;
    private final Path output;
    private final ClassPaths classPaths;
    private final SolutionJvms jvms;
    private Inspected main;
    private int repairs;
    private volatile Finding onAssertions;

    Build(SourceFolder folder, List<SourceFile> sources, Workspace workspace, Libraries libraries,
            CompilerJvm compiler) {
        this.workspace = workspace;
        this.compiler = compiler;
        this.sources = sources;
        this.tests = folder.readTests();
        this.allSources = Stream.concat(sources.stream(), tests.stream()).collect(Collectors.toList());
        this.output = workspace.newFolder();
        this.classPaths = new ClassPaths(folder, libraries, output.resolve("main"));
        this.jvms = new SolutionJvms(workspace, libraries, folder.path(), Libraries.needMockito(allSources));
    }

    /** Returns the findings on the main sources. */
    Findings compile() {
        jvms.start();
        main = compiler.inspect(new Inspection(sources, classPaths.toCompileMain(sources), classPaths.mainClasses));
        return main.findings();
    }

    Sitting sitting() {
        return new Sitting(jvms.player(), programWith(List.of()), new SourceSearch(sources, main.suspects()),
                jvms::recorder, this::compileRepair);
    }

    TestSuite courseTests() {
        Path classes = output.resolve("course");
        Inspected inspected = compiler.inspect(
                Inspection.ofCourseTests(classPaths.toCompileCourseTests(sources), classes));
        return suiteOf(inspected.findings().of(Check.COMPILES), classes, Map.of());
    }

    TestSuite ownTests() {
        Path classes = output.resolve("test");
        if (tests.isEmpty()) {
            return suiteOf(Finding.pass(Check.COMPILES), classes, Map.of());
        }
        Inspected inspected = compiler.inspect(
                Inspection.ofTests(tests, classPaths.toCompileAgainstMain(allSources), classes));
        onAssertions = inspected.findings().of(Check.UNIT_TESTS);
        return suiteOf(inspected.findings().of(Check.COMPILES), classes, inspected.fileOfClass());
    }

    /** Returns what the compiled tests add to {@code unit-tests}, if they have been compiled. */
    Optional<Finding> findingOnAssertions() {
        return Optional.ofNullable(onAssertions);
    }

    @Override
    public void close() {
        jvms.close();
        workspace.delete(output);
    }

    private Optional<Program> compileRepair(List<SourceFile> changed) {
        Path classes = output.resolve("repair" + ++repairs);
        Inspection repair = Inspection.ofRepair(changed, classPaths.toCompileAgainstMain(sources), classes);
        if (compiler.inspect(repair).fileOfClass().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(programWith(List.of(classes)));
    }

    private Program programWith(List<Path> standIns) {
        return new Program(classPaths.toPlay(sources, standIns), main.fileOfClass());
    }

    private TestSuite suiteOf(Finding compiles, Path classes, Map<String, String> fileOfTest) {
        Map<String, String> fileOfClass = new HashMap<>(main.fileOfClass());
        fileOfClass.putAll(fileOfTest);
        return new TestSuite(compiles, classesIn(classes), jvms.tester(),
                new Program(classPaths.toTest(classes, List.of()), fileOfClass),
                new Program(classPaths.toTest(classes, Libraries.ownClassPath()), fileOfClass));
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
