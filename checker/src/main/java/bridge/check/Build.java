package bridge.check;

import bridge.check.checks.tests.TestSuite;
import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.check.games.GameSession;
import bridge.check.games.TimeBudget;
import bridge.check.process.Allowance;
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
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles one version of a solution as the course's build would: main, the course's tests, and its own. */
final class Build {

    final List<SourceFile> sources;
    final CompileResult main;

    private final SolutionTools tools;
    private final Allowance toCompile;
    private final Allowance toTest;
    private final Path output;
    private final ClassPaths classPaths;
    private final Set<Location> openOrders = new ConcurrentSkipListSet<>(Comparator.comparing(Location::fileAndLine));

    /** The solution as it is. */
    Build(List<SourceFile> sources, SolutionTools tools) {
        this(sources, CompileTask.Subject.MAIN, tools, () -> tools.limits.compiling, () -> tools.limits.roundOfTests);
    }

    Build(List<SourceFile> sources, CompileTask.Subject subject, SolutionTools tools, Allowance toCompile,
            Allowance toTest) {
        this.sources = sources;
        this.tools = tools;
        this.toCompile = toCompile;
        this.toTest = toTest;
        this.output = tools.newFolder();
        this.classPaths = new ClassPaths(tools.libraries, output.resolve("main"));
        this.main = tools.compiler.compile(new CompileTask(subject, sources, classPaths.toCompileMain(sources),
                classPaths.mainClasses), toCompile);
        openOrders.addAll(main.openOrders);
    }

    GameSession session(TimeBudget budget, boolean reversed) {
        Program program = new Program(classPaths.toPlay(sources), main.fileOfClass, needsGuard(), reversed);
        return new GameSession(tools.jvms.player(), program, budget);
    }

    TestSuite courseTests(boolean reversed) {
        Path classes = output.resolve("course");
        List<SourceFile> test = ifJudged(List.of(courseTest()), CheckId.COURSE_TESTS);
        return suiteOf(compileTests(test, classPaths.toCompileCourseTests(sources), classes), classes, reversed);
    }

    TestSuite ownTests(boolean reversed) {
        Path classes = output.resolve("test");
        List<SourceFile> tests = ifJudged(tools.tests, CheckId.ALL_TESTS);
        CompileResult compiled = compileTests(tests, classPaths.toCompileAgainstMain(tools.allSources), classes);
        openOrders.addAll(compiled.openOrders);
        main.declarations.forEach(compiled.declarations::putIfAbsent);
        return suiteOf(compiled, classes, reversed);
    }

    /** Returns the calls whose order Java leaves open, in all that has been compiled. */
    List<Location> openOrders() {
        return List.copyOf(openOrders);
    }

    /** It is our own class, which demands what the course's does. */
    private SourceFile courseTest() {
        try (InputStream text = Build.class.getResourceAsStream("ApplicationTest.txt")) {
            return new SourceFile(output, "ApplicationTest.java", text.readAllBytes());
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    private List<SourceFile> ifJudged(List<SourceFile> tests, CheckId check) {
        if (!tools.limits.allow(check)) {
            return List.of();
        }
        return tests;
    }

    private CompileResult compileTests(List<SourceFile> files, List<Path> classPath, Path classes) {
        if (files.isEmpty()) {
            CompileResult nothing = new CompileResult(new Findings());
            nothing.findings.add(CheckId.COMPILES, Finding.pass(CheckId.COMPILES));
            return nothing;
        }
        return tools.compiler.compile(new CompileTask(CompileTask.Subject.TESTS, files, classPath, classes), toCompile);
    }

    private TestSuite suiteOf(CompileResult compiled, Path classes, boolean reversed) {
        Map<String, String> fileOfClass = new HashMap<>(main.fileOfClass);
        compiled.fileOfClass.entrySet().stream().filter(type -> type.getValue().startsWith(SourceFolder.TESTS))
                .forEach(type -> fileOfClass.put(type.getKey(), type.getValue()));
        boolean guarded = needsGuard() || compiled.needsGuard;
        return new TestSuite(compiled, classesIn(classes), tools.jvms.tester(),
                new Program(classPaths.toTest(classes, List.of()), fileOfClass, guarded, reversed),
                new Program(classPaths.toTest(classes, Libraries.ownClassPath()), fileOfClass, guarded, reversed),
                toTest);
    }

    private boolean needsGuard() {
        return main.needsGuard || tools.libraries.needGuard();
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
