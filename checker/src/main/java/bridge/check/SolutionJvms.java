package bridge.check;

import bridge.check.games.GameSession;
import bridge.check.harness.junit.WarmUp;
import bridge.check.judging.NotJudged;
import bridge.check.process.Background;
import bridge.check.process.ChildJvm;
import bridge.check.process.Deadline;
import bridge.check.process.JavaCommand;
import bridge.check.process.Jdk;
import bridge.check.process.Workspace;
import bridge.check.solution.Libraries;
import bridge.check.solution.ProjectCopy;
import bridge.check.solution.SourceFile;
import bridge.check.solution.Tool;
import camp.nextstep.edu.missionutils.test.Assertions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The child JVMs that run one solution, each in a copy of its folder: one to play and one to test. */
final class SolutionJvms implements AutoCloseable {

    // Byte Buddy would refuse a JDK that is newer than itself.
    private static final String ANY_JDK = "-Dnet.bytebuddy.experimental=true";

    final Workspace workspace;
    final Libraries libraries;
    private final Path project;
    private CompletableFuture<ChildJvm> player;
    private CompletableFuture<ChildJvm> tester;
    private List<Boolean> mocking = List.of();

    SolutionJvms(Workspace workspace, Libraries libraries, Path project) {
        this.workspace = workspace;
        this.project = project;
        this.libraries = libraries;
    }

    boolean areFor(Path folder) {
        return project.equals(folder);
    }

    /** Lets the player and the tester get ready while the sources compile. A running player gets a fresh copy. */
    void prepareFor(List<SourceFile> allSources) {
        preparePlayer();
        boolean withMockito = Libraries.needMockito(allSources);
        prepareTester(withMockito, withMockito && Libraries.mockStatically(allSources));
    }

    ChildJvm player() {
        return player.join();
    }

    ChildJvm tester() {
        return tester.join();
    }

    @Override
    public void close() {
        end(player);
        end(tester);
    }

    private static void end(CompletableFuture<ChildJvm> started) {
        if (started != null) {
            started.thenAccept(ChildJvm::close).exceptionally(problem -> null).join();
        }
    }

    private void preparePlayer() {
        if (player != null) {
            player().resetFolders();
            return;
        }
        List<Path> classPath = libraries.jarsOf(Tool.BYTE_BUDDY);
        classPath.add(ProjectCopy.MAIN_RESOURCES);
        player = launch(List.of(new JavaCommand(withAgent(GameSession.LIMITS), classPath)), ChildJvm::start);
    }

    private void prepareTester(boolean withMockito, boolean withStaticMocks) {
        if (!mocking.equals(List.of(withMockito, withStaticMocks))) {
            end(tester);
            mocking = List.of(withMockito, withStaticMocks);
            tester = launch(Stream.of(libraries.jdkForTests(), Jdk.RUNNING).distinct()
                    .map(jdk -> testerOn(jdk, withMockito, withStaticMocks)).collect(Collectors.toList()),
                    jvm -> warmUp(jvm, withMockito));
        }
    }

    private JavaCommand testerOn(Jdk jdk, boolean withMockito, boolean withStaticMocks) {
        List<String> options = withAgent(TestJvmOptions.on(jdk));
        options.add("-D" + Assertions.WITH_MOCKITO + "=" + withStaticMocks);
        return new JavaCommand(jdk, options, testClassPath(withMockito));
    }

    private void warmUp(ChildJvm jvm, boolean withMockito) {
        try {
            jvm.ask(new WarmUp(withMockito, libraries.jdkForTests()), String.class, Deadline.wallClockCap());
        } catch (NotJudged cold) {
            // The first round meets the same trouble, and reports it.
        }
    }

    private List<Path> testClassPath(boolean withMockito) {
        List<Path> classPath = libraries.jarsOf(Tool.TEST_API, Tool.TEST_HELPERS, Tool.TEST_ENGINE, Tool.BYTE_BUDDY);
        if (withMockito) {
            classPath.addAll(libraries.jarsOf(Tool.MOCKITO));
        }
        classPath.addAll(List.of(ProjectCopy.TEST_RESOURCES, ProjectCopy.MAIN_RESOURCES));
        return classPath;
    }

    // The agent costs little until Byte Buddy is needed. Without it, Byte Buddy would start one more JVM to attach it.
    private List<String> withAgent(List<String> options) {
        List<String> all = new ArrayList<>(options);
        all.addAll(List.of(libraries.agentOption(), ANY_JDK));
        return all;
    }

    private CompletableFuture<ChildJvm> launch(List<JavaCommand> commands, Consumer<ChildJvm> preparation) {
        ChildJvm jvm = new ChildJvm(workspace, commands, copy -> ProjectCopy.make(project, copy));
        return Background.start(() -> preparation.accept(jvm)).thenApply(ready -> jvm);
    }
}
