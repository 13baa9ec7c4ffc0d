package bridge.check;

import bridge.check.child.Workspace;
import bridge.check.play.Sitting;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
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
    private final List<SourceFile> sources;
    private final List<SourceFile> tests;
    private final List<SourceFile> allSources;
    private final Path output;
    private final ClassPaths classPaths;
    private final SolutionJvms jvms;
    private final Libraries libraries;
    private final Limits limits;
    private final Set<Location> openOrders = new ConcurrentSkipListSet<>(Comparator.comparing(Location::fileAndLine));
    private Inspected main;
    private int repairs;
    private volatile Finding onAssertions;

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

    /** Returns the findings on the main sources. */
    Findings compile() {
        jvms.start();
        main = compiler.inspect(new Inspection(sources, classPaths.toCompileMain(sources), classPaths.mainClasses));
        openOrders.addAll(main.openOrders());
        return main.findings();
    }

    /** Returns the calls whose order Java leaves open, in all that has been compiled. */
    List<Location> openOrders() {
        return List.copyOf(openOrders);
    }

    Sitting sitting(boolean reversed) {
        return new Sitting(jvms::player, programWith(List.of(), reversed), new SourceSearch(sources, main.suspects()),
                changed -> compileRepair(changed, reversed), limits.games);
    }

    TestSuite courseTests(boolean reversed) {
        Path classes = output.resolve("course");
        Inspected inspected = compiler.inspect(
                Inspection.ofCourseTests(classPaths.toCompileCourseTests(sources), classes));
        return suiteOf(new Inspected(inspected.findings()), classes, reversed);
    }

    TestSuite ownTests(boolean reversed) {
        Path classes = output.resolve("test");
        Inspected inspected = new Inspected();
        inspected.findings().add(Check.COMPILES, Finding.pass(Check.COMPILES));
        if (!tests.isEmpty()) {
            List<Path> classPath = classPaths.toCompileAgainstMain(allSources);
            inspected = compiler.inspect(Inspection.ofTests(tests, classPath, classes));
        }
        onAssertions = inspected.findings().of(Check.UNIT_TESTS);
        openOrders.addAll(inspected.openOrders());
        return suiteOf(inspected, classes, reversed);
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

    private Optional<Program> compileRepair(List<SourceFile> changed, boolean reversed) {
        Path classes = output.resolve("repair" + ++repairs);
        Inspection repair = Inspection.ofRepair(changed, classPaths.toCompileAgainstMain(sources), classes);
        if (compiler.inspect(repair).fileOfClass().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(programWith(List.of(classes), reversed));
    }

    private Program programWith(List<Path> standIns, boolean reversed) {
        return new Program(classPaths.toPlay(sources, standIns), main.fileOfClass(), needsGuard(), reversed);
    }

    private boolean needsGuard() {
        return main.needsGuard() || libraries.needGuard();
    }

    private TestSuite suiteOf(Inspected compiled, Path classes, boolean reversed) {
        Map<String, String> fileOfClass = new HashMap<>(main.fileOfClass());
        fileOfClass.putAll(compiled.fileOfClass());
        boolean guarded = needsGuard() || compiled.needsGuard();
        return new TestSuite(compiled.findings().of(Check.COMPILES), classesIn(classes), jvms.tester(guarded),
                new Program(classPaths.toTest(classes, List.of()), fileOfClass, guarded, reversed),
                new Program(classPaths.toTest(classes, Libraries.ownClassPath()), fileOfClass, guarded, reversed),
                limits.roundOfTests, libraries.jdkForTests);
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
