package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a solution does in its child JVM is a finding, with its line where there is one. */
class RunawayTest extends Examining {

    // On the longest bridge only, because each such game costs a JVM.
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "while (moves.size() == 19) { }                                   # Neither reads nor ends",
        "while (moves.size() == 19) { System.out.print(side); }           # Prints without end",
        "if (moves.size() == 19) { move(side); }                          # Overflows the stack",
        "for (int n = moves.size(); n == 19;) { moves.add(side.repeat(9999)); } # Runs out of memory"})
    void aRunawayIsStoppedAndLocatedAndTheOtherChecksStillRun(String statement, String symptom) throws IOException {
        Solution solution = CORRECT.onMove(statement);

        assertThat(failuresInChild(solution)).containsExactly("longest-bridge");
        assertThat(ids(Result.SKIPPED)).containsExactly("any-game");
        assertThat(report()).contains(symptom, at(solution, statement));
    }

    @Test
    void aHaltedJvmIsAFinding() throws IOException {
        assertThat(failuresInChild(CORRECT.onMove("if (moves.size() == 19) { Runtime.getRuntime().halt(3); }")))
                .containsExactly("longest-bridge", "no-exit");
        assertThat(report()).contains("Kills the JVM");
    }

    @Test
    void anExitIsOneMistakeThatAlsoEndsTheCoursesTests() throws IOException {
        assertThat(failuresInChild(CORRECT.with("game.attempts);", "game.attempts);\nSystem.exit(0);")))
                .containsExactly("no-exit", "course-tests");
        assertThat(ids(Result.SKIPPED)).containsExactly("second-run");
    }

    @Test
    void aThreadLeftRunningDoesNotPrintIntoLaterGames() throws IOException {
        String stray = "PrintStream first = System.out;\nnew Thread(() -> { while (System.out == first) { "
                + "Thread.yield(); }\nSystem.out.println(\"[ X ]\"); }).start();";

        failuresInChild(CORRECT.withImport("java.io.PrintStream")
                .onMove("if (moves.size() == 19) { stray(); }")
                .with("// more of BridgeGame", "void stray() {\n" + stray + "\n}"));

        assertEverythingPasses();
    }

    @Test
    void filesInTheWorkingFolderAreTheSolutionsOwnAndNamesMayBeKorean() throws IOException {
        failuresInChild(CORRECT.withMember("class 한글 { }").onMove(
                "List.of(\"reply\", \"task\", \"draft\").forEach(name -> new java.io.File(name).mkdir());"));

        assertEverythingPasses();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProcessStartedBeforeAnExitIsKilled() throws Exception {
        Path pids = folder.resolve("pids");

        failuresInChild(CORRECT.withImport("java.nio.file.*").onMove("if (moves.size() == 19) { spawn(); }").with(
                "// more of BridgeGame",
                "void spawn() { try { Files.writeString(Path.of(\"" + pids + "\"), \"\" + new ProcessBuilder("
                        + "\"sleep\", \"60\").start().pid()); System.exit(0); } catch (Exception e) { } }"));

        Optional<ProcessHandle> spawned = ProcessHandle.of(Long.parseLong(Files.readString(pids)));
        assertThat(spawned.flatMap(process -> process.info().command())).isEmpty();
    }

    @Test
    void aCompilerThatGivesUpIsAFinding() throws IOException {
        String nested = "int a = " + "(".repeat(1_000_000) + "1" + ")".repeat(1_000_000) + ";";

        assertThat(failuresInChild(CORRECT.withMember(nested))).containsExactly("compiles");
        assertThat(report()).contains("The compiler gave up");

        failuresInChild(CORRECT);
        assertEverythingPasses();
    }
}
