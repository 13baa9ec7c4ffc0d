package bridge.check;

import bridge.check.agent.ExceptionWatch;
import bridge.check.child.Background;
import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.child.Workspace;
import bridge.check.junit.WarmUp;
import bridge.check.play.Sitting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The child JVMs that run one solution, each in a copy of its folder: to play, to test and to record exceptions. */
final class SolutionJvms implements AutoCloseable {

    // Byte Buddy would refuse a JDK that is newer than itself.
    private static final String ANY_JDK = "-Dnet.bytebuddy.experimental=true";
    // Gradle's heap and assertions for tests.
    private static final List<String> TEST_OPTIONS = List.of("-Xmx512m", "-ea", ANY_JDK);
    // A test may look into the JDK's objects by reflection, as AssertJ's extracting("size") does.
    private static final List<String> OPEN_ON_JDK_11 = List.of("io", "lang", "lang.reflect", "math", "time", "util",
            "util.concurrent", "util.concurrent.atomic", "util.regex");
    // Relative to the project's copy. They are there for ClassLoader.getSystemResource.
    private static final Path MAIN_RESOURCES = Path.of("src/main/resources");
    private static final Path TEST_RESOURCES = Path.of("src/test/resources");

    private final Workspace workspace;
    private final Consumer<Path> furnishing;
    private final Libraries libraries;
    private final boolean withMockito;
    private final ChildJvm player;
    private final ChildJvm tester;
    private ChildJvm recorder;
    private CompletableFuture<Void> playerStart = CompletableFuture.completedFuture(null);
    private CompletableFuture<Void> testerStart = CompletableFuture.completedFuture(null);

    SolutionJvms(Workspace workspace, Libraries libraries, Path project, boolean withMockito) {
        this.workspace = workspace;
        this.furnishing = copy -> ProjectCopy.make(project, copy);
        this.libraries = libraries;
        this.withMockito = withMockito;
        this.player = new ChildJvm(workspace, Sitting.LIMITS, List.of(MAIN_RESOURCES), furnishing);
        this.tester = new ChildJvm(workspace, testerOptions(), testerClassPath(), furnishing);
    }

    /** Lets the player and the tester get ready while the solution compiles. */
    void start() {
        playerStart = Background.start(player::start);
        testerStart = Background.start(
                () -> tester.run(new WarmUp(withMockito), String.class, Deadline.wallClockCap()));
    }

    ChildJvm player() {
        playerStart.join();
        return player;
    }

    ChildJvm tester() {
        testerStart.join();
        return tester;
    }

    /** It has Byte Buddy, which is slow to start, and which most passing solutions never need. */
    ChildJvm recorder() {
        if (recorder == null) {
            recorder = new ChildJvm(workspace, recorderOptions(), recorderClassPath(), furnishing);
        }
        return recorder;
    }

    @Override
    public void close() {
        CompletableFuture.allOf(playerStart, testerStart).handle((started, problem) -> started).join();
        player.close();
        tester.close();
        if (recorder != null) {
            recorder.close();
        }
    }

    private List<String> recorderOptions() {
        List<String> options = new ArrayList<>(Sitting.LIMITS);
        options.addAll(List.of(libraries.agentOption(), ANY_JDK, "-D" + ExceptionWatch.AVAILABLE + "=true"));
        return options;
    }

    private List<Path> recorderClassPath() {
        List<Path> classPath = libraries.jarsOf(Tool.BYTE_BUDDY);
        classPath.add(MAIN_RESOURCES);
        return classPath;
    }

    // Without the agent, Mockito would start one more JVM to attach it.
    private List<String> testerOptions() {
        List<String> options = new ArrayList<>(TEST_OPTIONS);
        OPEN_ON_JDK_11.forEach(name -> options.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
        if (withMockito) {
            options.add(libraries.agentOption());
        }
        return options;
    }

    private List<Path> testerClassPath() {
        List<Path> classPath = libraries.jarsOf(Tool.TEST_API, Tool.TEST_HELPERS, Tool.TEST_ENGINE);
        if (withMockito) {
            classPath.addAll(libraries.jarsOf(Tool.MOCKITO, Tool.BYTE_BUDDY));
        }
        classPath.addAll(List.of(TEST_RESOURCES, MAIN_RESOURCES));
        return classPath;
    }
}
