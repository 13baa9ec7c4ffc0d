package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.causes.RepairTrials;
import bridge.check.checks.game.ExamplesCheck;
import bridge.check.checks.game.LongestBridgeCheck;
import bridge.check.checks.game.SecondRunCheck;
import bridge.check.explanation.CourseTestDiagnosis;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.finding.Status;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.games.TimeBudget;
import bridge.check.judging.NotJudged;
import bridge.check.judging.Runner;
import bridge.check.recording.EndKind;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Script;
import bridge.check.solution.SourceFolder;
import bridge.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A solution in its child JVM: whatever it does is a finding, and it is charged only for its own time. */
class GameSessionTest extends Examining {

    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final String SLEEP = "java.util.concurrent.locks.LockSupport.parkNanos(9_000_000_000L);";

    private static final SolutionJvms JVMS = new SolutionJvms(workspace, tools, workspace.newFolder());

    private SolutionTools solutionTools;
    private GameEvidence evidence;

    @AfterEach
    void closeTheBuild() {
        solutionTools.close();
    }

    @AfterAll
    static void closeTheJvms() {
        JVMS.close();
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
    void aHaltedJvmIsAFinding() throws Exception {
        assertThat(longestBridge(Solution.correct().onMove("Runtime.getRuntime().halt(3);")).message()
                .in(Language.ENGLISH)).isEqualTo("Kills the JVM");
    }

    @Test
    void filesInTheWorkingFolderAreTheSolutionsOwn() throws Exception {
        String litter = "List.of(\"reply\", \"task\", \"draft\").forEach(name -> new java.io.File(name).mkdir());";

        assertThat(longestBridge(Solution.correct().onMove(litter)).status()).isEqualTo(Status.PASS);
    }

    @Test
    void anExitEndsAGameInGoodOrderButAlsoEndsTheCoursesTests() throws Exception {
        games(CORRECT.with("game.attempts);", "game.attempts); System.exit(0);"), AMPLE);
        new Runner(evidence.findings).add(List.of(new ExamplesCheck(), new SecondRunCheck()), evidence).judge();
        assertThat(evidence.findings.passed(CheckId.EXAMPLES)).isTrue();
        assertThat(new CourseTestDiagnosis(evidence).of("기능_테스트").orElseThrow().message().in(Language.ENGLISH))
                .contains("Ends the JVM");
        assertThat(evidence.findings.of(CheckId.SECOND_RUN).status()).isEqualTo(Status.SKIPPED);
    }

    @Test
    void gamesThatAreLeftWaitingDoNotFillTheHeapAndNoneIsBlamedForTheOthers() throws Exception {
        PlayedGames games = games(CORRECT, AMPLE);

        List<RunRecord> outcomes = IntStream.rangeClosed(1, 60)
                .mapToObj(game -> games.play(Script.on("U".repeat(game))).outcome).collect(Collectors.toList());

        assertThat(outcomes).allMatch(outcome -> outcome.ending() == EndKind.WAITING && outcome.leavesJvmUsable())
                .anyMatch(RunRecord::needsANewJvm);
    }

    @Test
    void aThreadLeftRunningDoesNotPrintIntoLaterGames() throws Exception {
        PlayedGames games = games(CORRECT.onMove("java.io.PrintStream first = System.out;\n"
                + "new Thread(() -> { while (System.out == first) { Thread.yield(); }\n"
                + "System.out.println(\"stray\"); }).start();"), AMPLE);
        games.play(PlainGames.QUIT);
        assertThat(games.play(PlainGames.WIN).transcript().out()).contains("성공").doesNotContain("stray");
    }

    @Test
    void aSolutionThatComputesItsTimeAwayIsNotJudged() throws Exception {
        PlayedGames games = games(CORRECT.onMove("while (side != null) { }"), Duration.ofSeconds(1));
        assertThatThrownBy(() -> games.play(PlainGames.WIN)).isInstanceOf(NotJudged.class)
                .hasMessageContaining("used up its 1 seconds of processor time");
    }

    @Test
    void aSolutionThatSleepsItsTimeAwayIsToldWhere() throws Exception {
        Solution solution = CORRECT.onMove(SLEEP);
        PlayedGames games = games(solution, Duration.ofSeconds(2));
        assertThatThrownBy(() -> games.play(PlainGames.WIN)).isInstanceOf(NotJudged.class)
                .hasMessageContaining("slept its 2 seconds away, at " + Solution.FILE + ":" + solution.lineOf(SLEEP));
    }

    @Test
    void aSolutionThatPrintsTooMuchInAllIsNotJudged() throws Exception {
        PlayedGames games = games(CORRECT.onMove("System.out.print(\" \".repeat(60_000));"), AMPLE);
        assertThatThrownBy(() -> IntStream.range(1, 100)
                .forEach(game -> games.play(Script.on("UDD").length().keys("UDD" + "Q".repeat(game)))))
                .isInstanceOf(NotJudged.class).hasMessageContaining("over 10 million characters");
    }

    // The child JVMs are stopped, as by Ctrl-Z, for longer than the solution is allowed in all.
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void timeWhileTheJvmIsStoppedDoesNotCount() throws Exception {
        PlayedGames games = games(CORRECT.with("args) {", "args) {\n" + SLEEP.replace("9_000_", "700_")),
                Duration.ofSeconds(3));
        games.play(PlainGames.QUIT);
        String children = ProcessHandle.current().children().map(child -> " " + child.pid())
                .collect(Collectors.joining());
        Process signals = new ProcessBuilder("sh", "-c",
                "sleep 0.3; kill -STOP" + children + "; sleep 3; kill -CONT" + children).start();
        assertThat(games.play(PlainGames.WIN).isComplete()).isTrue();
        signals.waitFor();
    }

    private Finding longestBridge(Solution solution) throws Exception {
        games(solution, AMPLE);
        return new Runner(evidence.findings).add(List.of(new LongestBridgeCheck()), evidence).judge()
                .of(CheckId.LONGEST_BRIDGE);
    }

    private PlayedGames games(Solution solution, Duration time) throws Exception {
        SourceFolder saved = new SourceFolder(solution.saveIn(folder).toString());
        solutionTools = new SolutionTools(saved, saved.read(), JVMS, CHECKER.compiler, Limits.DEFAULT);
        Build build = new Build(saved.read(), solutionTools);
        evidence = new GameEvidence(new PlayedGames(build.session(new TimeBudget(time), false)), build.sources,
                build.main, build.main.findings, new RepairTrials(Optional.empty()));
        return evidence.games;
    }
}
