package bridge.check;

import bridge.check.child.Background;
import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.child.Workspace;
import bridge.check.junit.WarmUp;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One solution laid out as the course's build would: its classes, its class paths, and the JVMs that run it. */
final class Build implements AutoCloseable {

    // Gradle's heap and assertions for tests.
    private static final List<String> TEST_OPTIONS = List.of("-Xmx512m", "-ea");
    // A test may look into the JDK's objects by reflection, as AssertJ's extracting("size") does.
    private static final List<String> OPEN_ON_JDK_11 = List.of("io", "lang", "lang.reflect", "math", "time", "util",
            "util.concurrent", "util.concurrent.atomic", "util.regex");
    // Relative to the project's copy. They are there for ClassLoader.getSystemResource.
    private static final Path MAIN_RESOURCES = Path.of("src/main/resources");
    private static final Path TEST_RESOURCES = Path.of("src/test/resources");

    private final SourceFolder folder;
    private final Workspace workspace;
    private final Libraries libraries;
    private final CompilerJvm compiler;
    private final List<SourceFile> sources;
    private final List<SourceFile> tests;
    private final Path output;
    private final ChildJvm player;
    private final ChildJvm tester;
    private final CompletableFuture<Void> playerStart;
    private final CompletableFuture<Void> warmUp;

    private Inspected main;
    private volatile Finding onAssertions;

    Build(SourceFolder folder, List<SourceFile> sources, Workspace workspace, Libraries libraries,
            CompilerJvm compiler) {
        this.folder = folder;
        this.workspace = workspace;
        this.libraries = libraries;
        this.compiler = compiler;
        this.sources = sources;
        this.tests = folder.readTests();
        this.output = workspace.newFolder();
        this.player = new ChildJvm(workspace, Sitting.LIMITS, List.of(MAIN_RESOURCES), this::copyProject);
        this.tester = new ChildJvm(workspace, testOptions(), testTools(), this::copyProject);
        this.playerStart = Background.start(player::start);
        this.warmUp = Background.start(this::warmUpTester);
    }

    /** Returns the findings on the main sources. */
    Findings compile() {
        main = compiler.inspect(new Inspection(sources, libraries.classPathFor(sources), output.resolve("main")));
        return main.findings();
    }

    Sitting sitting() {
        playerStart.join();
        Program program = new Program(withLibraries(List.of(output.resolve("main"), folder.resources()), sources),
                main.fileOfClass());
        return new Sitting(player, program, new SourceSearch(sources, main.suspects()));
    }

    TestSuite courseTests() {
        List<Path> classPath = withLibraries(List.of(output.resolve("main")), sources);
        classPath.addAll(libraries.jarsOf(Tool.TEST_API));
        Path classes = output.resolve("course");
        return suiteOf(compiler.inspect(Inspection.ofCourseTests(classPath, classes)).findings().of(Check.COMPILES),
                classes, Map.of());
    }

    TestSuite ownTests() {
        Path classes = output.resolve("test");
        if (tests.isEmpty()) {
            return suiteOf(Finding.pass(Check.COMPILES), classes, Map.of());
        }
        List<Path> classPath = withLibraries(List.of(output.resolve("main")), allSources());
        Inspected inspected = compiler.inspect(Inspection.ofTests(tests, classPath, classes));
        onAssertions = inspected.findings().of(Check.UNIT_TESTS);
        return suiteOf(inspected.findings().of(Check.COMPILES), classes, inspected.fileOfClass());
    }

    /** Returns what the compiled tests add to {@code unit-tests}, if they have been compiled. */
    Optional<Finding> findingOnAssertions() {
        return Optional.ofNullable(onAssertions);
    }

    @Override
    public void close() {
        CompletableFuture.allOf(playerStart, warmUp).handle((started, problem) -> started).join();
        player.close();
        tester.close();
        workspace.delete(output);
    }

    private TestSuite suiteOf(Finding compiles, Path classes, Map<String, String> fileOfTest) {
        Map<String, String> fileOfClass = new HashMap<>(main.fileOfClass());
        fileOfClass.putAll(fileOfTest);
        List<Path> own = new ArrayList<>(List.of(
                classes, folder.path().resolve(TEST_RESOURCES), output.resolve("main"), folder.resources()));
        Program program = new Program(withLibraries(own, List.of()), fileOfClass);
        own.addAll(2, Libraries.ownClassPath());
        warmUp.join();
        return new TestSuite(compiles, classesIn(classes), tester, program,
                new Program(withLibraries(own, List.of()), fileOfClass));
    }

    // The course's library comes first, so that a solution's own copy of it cannot escape the script.
    private List<Path> withLibraries(List<Path> own, List<SourceFile> users) {
        List<Path> classPath = libraries.classPathFor(users);
        classPath.addAll(1, own);
        return classPath;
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

    private void warmUpTester() {
        tester.run(new WarmUp(Libraries.needMockito(allSources())), String.class, Deadline.wallClockCap());
    }

    // Without the agent, Mockito would start one more JVM to attach it.
    private List<String> testOptions() {
        List<String> options = new ArrayList<>(TEST_OPTIONS);
        OPEN_ON_JDK_11.forEach(name -> options.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
        if (Libraries.needMockito(allSources())) {
            options.add("-javaagent:" + libraries.jarsOf(Tool.MOCKITO).get(0));
        }
        return options;
    }

    private List<Path> testTools() {
        List<Path> classPath = new ArrayList<>(libraries.jarsOf(Tool.TEST_API));
        classPath.addAll(libraries.jarsOf(Tool.TEST_ENGINE));
        if (Libraries.needMockito(allSources())) {
            classPath.addAll(libraries.jarsOf(Tool.MOCKITO));
        }
        classPath.addAll(List.of(TEST_RESOURCES, MAIN_RESOURCES));
        return classPath;
    }

    private List<SourceFile> allSources() {
        return Stream.concat(sources.stream(), tests.stream()).collect(Collectors.toList());
    }

    private void copyProject(Path copy) {
        ProjectCopy.make(folder.path(), copy);
    }
}
