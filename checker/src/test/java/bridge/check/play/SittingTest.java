package bridge.check.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.Solution;
import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.child.JavaCommand;
import bridge.check.child.Workspace;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.check.result.Result;
import bridge.check.run.NotJudged;
import bridge.check.run.Runner;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Outcome;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Language;
import camp.nextstep.edu.missionutils.Randoms;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A solution in its child JVM: whatever it does is a finding, and it is charged only for its own time. */
class SittingTest {

    private static final Scenario WIN = new Scenario(Act.MAIN, PlainGames.WIN);
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final String SLEEP = "java.util.concurrent.locks.LockSupport.parkNanos(9_000_000_000L);";

    private final Workspace workspace = new Workspace();
    private final ChildJvm jvm = new ChildJvm(workspace, new JavaCommand(Sitting.LIMITS, List.of()));

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "while (side != null) { System.out.print(side); }       # Prints without end",
        "move(side);                                            # Overflows the stack",
        "while (side != null) { moves.add(side.repeat(9999)); } # Runs out of memory",
        "bridge.get(99);                                        # Crashes with java.lang.IndexOutOfBounds",
        SLEEP + "                                               # Sleeps or waits for 3 seconds"})
    void aRunawayIsStoppedAndLocated(String statement, String symptom) throws Exception {
        Solution solution = Solution.correct().onMove(statement);

        Finding finding = longestBridge(solution);

        assertThat(finding.message().in(Language.ENGLISH)).startsWith(symptom);
        assertThat(finding.locations()).extracting(Location::line).containsExactly(solution.lineOf(statement));
    }

    @Test
    void anExitEndsAGameInGoodOrderButAlsoEndsTheCoursesTests() throws Exception {
        Sitting sitting = sitting(Solution.correct().with("game.attempts);", "game.attempts); System.exit(0);"), AMPLE);
        Findings findings = new Findings();

        new Runner<>(new PlayedGames(sitting::run, sitting.sources, findings), findings)
                .judge(List.of(new ExamplesCheck(), new CourseTestsCheck(), new SecondRunCheck()));

        assertThat(findings.passed(Check.EXAMPLES)).isTrue();
        assertThat(findings.of(Check.COURSE_TESTS).message().in(Language.ENGLISH)).contains("Ends the JVM");
        assertThat(findings.of(Check.SECOND_RUN).result()).isEqualTo(Result.SKIPPED);
    }

    @Test
    void gamesThatAreLeftWaitingDoNotFillTheHeap() throws Exception {
        Sitting sitting = sitting(Solution.correct(), AMPLE);

        for (int game = 0; game < 40; game++) {
            assertThat(sitting.run(new Scenario(Act.MAIN, Script.on("UDD"))).ending()).isEqualTo(Ending.WAITING);
        }
    }

    @Test
    void aHaltedJvmIsAFinding() throws Exception {
        assertThat(longestBridge(Solution.correct().onMove("Runtime.getRuntime().halt(3);")).message()
                .in(Language.ENGLISH)).isEqualTo("Kills the JVM");
    }

    @Test
    void filesInTheWorkingFolderAreTheSolutionsOwn() throws Exception {
        String litter = "List.of(\"reply\", \"task\", \"draft\").forEach(name -> new java.io.File(name).mkdir());";

        assertThat(longestBridge(Solution.correct().onMove(litter)).result()).isEqualTo(Result.PASS);
    }

    @Test
    void aThreadLeftRunningDoesNotPrintIntoLaterGames() throws Exception {
        Sitting sitting = sitting(Solution.correct().onMove("java.io.PrintStream first = System.out;\n"
                + "new Thread(() -> { while (System.out == first) { Thread.yield(); }\n"
                + "System.out.println(\"stray\"); }).start();"), AMPLE);
        sitting.run(WIN);

        assertThat(new Transcript(sitting.run(WIN).replies()).out()).contains("성공").doesNotContain("stray");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProcessStartedBeforeAnExitIsKilled() throws Exception {
        Outcome outcome = sitting(Solution.correct().with("args) {", "args) throws Exception {\n"
                + "System.out.print(new ProcessBuilder(\"sleep\", \"60\").start().pid());\nSystem.exit(0);"), AMPLE)
                .run(WIN);
        jvm.close();

        Optional<ProcessHandle> spawned = ProcessHandle.of(Long.parseLong(outcome.replies().get(0).out()));
        // The signal takes a moment to arrive.
        Deadline.after(Duration.ofSeconds(20)).await(() -> spawned.flatMap(left -> left.info().command()).isEmpty());
        assertThat(spawned.flatMap(process -> process.info().command())).isEmpty();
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

    // The solution stops its own JVM, as Ctrl-Z would, for longer than it is allowed in all.
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void timeWhileTheJvmIsStoppedDoesNotCount() throws Exception {
        Solution stopped = Solution.correct().with("args) {", "args) throws Exception {\n"
                + "new ProcessBuilder(\"sh\", \"-c\", \"kill -STOP $PPID; sleep 2.5; kill -CONT $PPID\")"
                + ".start().waitFor();");

        assertThat(sitting(stopped, Duration.ofSeconds(2)).run(WIN).completes(PlainGames.WIN)).isTrue();
    }

    @Test
    void anErrorOfOursInTheChildIsToldAsOurs() {
        Program withoutTheLibrary = new Program(List.of(), Map.of(), false, false);
        Sitting sitting = new Sitting(any -> jvm, withoutTheLibrary, null, null, AMPLE);

        assertThatThrownBy(() -> sitting.run(WIN)).isInstanceOf(NotJudged.class)
                .hasMessageContainingAll("an error in the checker", "ClassNotFoundException");
    }

    private Finding longestBridge(Solution solution) throws Exception {
        Sitting sitting = sitting(solution, AMPLE);
        return new LongestBridgeCheck().judge(new PlayedGames(sitting::run, sitting.sources, new Findings()));
    }

    private Sitting sitting(Solution solution, Duration time) throws Exception {
        jvm.start();
        Path library = Path.of(Randoms.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        InProcess built = new InProcess(
                solution.saveIn(workspace.newFolder()), List.of(library), workspace.newFolder());
        return new Sitting(any -> jvm, built.program, built.sources, changed -> Optional.empty(), time);
    }
}
