package bridge.check.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.Solution;
import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.child.Workspace;
import bridge.check.run.NotJudged;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import camp.nextstep.edu.missionutils.Randoms;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Time and the machine: what a solution is charged for, and what it is not. */
class SittingTest {

    private static final Scenario WIN = new Scenario(Act.MAIN, PlainGames.WIN);
    private static final String SLEEP = "java.util.concurrent.locks.LockSupport.parkNanos(9_000_000_000L);";

    private final Workspace workspace = new Workspace();
    private final ChildJvm jvm = new ChildJvm(workspace, Sitting.LIMITS);

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    @Test
    void aSolutionThatComputesItsTimeAwayIsNotJudged() throws Exception {
        Sitting sitting = sitting(Solution.correct().onMove("while (side != null) { }"), Duration.ofSeconds(1));

        assertThatThrownBy(() -> sitting.run(WIN)).isInstanceOf(NotJudged.class)
                .hasMessageContaining("used up its 1 seconds of processor time");
    }

    @Test
    void aSolutionThatSleepsItsTimeAwayIsToldWhere() throws Exception {
        Solution solution = Solution.correct().onMove(SLEEP);
        Sitting sitting = sitting(solution, Duration.ofSeconds(2));

        assertThatThrownBy(() -> sitting.run(WIN)).isInstanceOf(NotJudged.class)
                .hasMessageContaining("slept its 2 seconds away, at " + Solution.FILE + ":" + solution.lineOf(SLEEP));
    }

    @Test
    void oneLongSleepIsNoEndlessLoop() throws Exception {
        assertThat(sitting(Solution.correct().onMove(SLEEP), Duration.ofSeconds(25)).run(WIN).ending())
                .isEqualTo(Ending.ASLEEP);
    }

    // The solution stops its own JVM, as Ctrl-Z would, for longer than it is allowed in all.
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void timeWhileTheJvmIsStoppedDoesNotCount() throws Exception {
        Solution stopped = Solution.correct().with("args) {", "args) throws Exception {\n"
                + "new ProcessBuilder(\"sh\", \"-c\", \"kill -STOP $PPID; sleep 3.5; kill -CONT $PPID\")"
                + ".start().waitFor();");

        assertThat(sitting(stopped, Duration.ofSeconds(3)).run(WIN).completes(PlainGames.WIN)).isTrue();
    }

    @Test
    void anErrorOfOursInTheChildIsToldAsOurs() {
        Program withoutTheLibrary = new Program(List.of(), Map.of());
        Sitting sitting = new Sitting(jvm, withoutTheLibrary, Deadline.after(ChildJvm.WALL_CLOCK_CAP));

        assertThatThrownBy(() -> sitting.run(WIN)).isInstanceOf(NotJudged.class)
                .hasMessageContainingAll("an error in the checker", "ClassNotFoundException");
    }

    private Sitting sitting(Solution solution, Duration time) throws Exception {
        jvm.start();
        Path library = Path.of(Randoms.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        InProcess built = new InProcess(
                solution.saveIn(workspace.newFolder()), List.of(library), workspace.newFolder());
        return new Sitting(jvm, built.program, Deadline.after(ChildJvm.WALL_CLOCK_CAP), built.sources, time);
    }
}
