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

/** Whatever a solution does is a finding, with its line where there is one. */
class RunawayTest extends Examining {

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "while (side != null) { }                                         # Neither reads nor ends",
        "while (side != null) { System.out.print(side); }                 # Prints without end",
        "move(side);                                                      # Overflows the stack",
        "while (side != null) { moves.add(side.repeat(9999)); }           # Runs out of memory",
        "bridge.get(99);                                                  # Crashes with java.lang.IndexOutOfBounds"})
    void aRunawayIsStoppedAndLocated(String statement, String symptom) throws IOException {
        Solution solution = CORRECT.onMove(statement);
        assertThat(failures(solution)).containsExactly("examples");
        assertThat(report()).contains(symptom, at(solution, statement));
    }

    @Test
    void aHaltedJvmIsAFinding() throws IOException {
        assertThat(failures(CORRECT.onMove("Runtime.getRuntime().halt(3);"))).containsExactly("examples", "no-exit");
        assertThat(report()).contains("Kills the JVM");
    }

    @Test
    void theChecksAfterAHangStillRun() throws IOException {
        assertThat(failures(CORRECT.onMove("while (moves.size() == 19) { }"))).containsExactly("longest-bridge");
        assertThat(ids(Result.SKIPPED)).isEmpty();
    }

    @Test
    void aThreadLeftRunningDoesNotPrintIntoLaterGames() throws IOException {
        String stray = "PrintStream first = System.out;\nnew Thread(() -> { while (System.out == first) { "
                + "Thread.yield(); }\nSystem.out.println(\"[ X ]\"); }).start();";
        assertThat(failures(CORRECT.withImport("java.io.PrintStream")
                .with("game.attempts);", "game.attempts);\nstray();")
                .with("class OutputView {", "class OutputView {\nvoid stray() {\n" + stray + "\n}")))
                .isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProcessStartedBeforeAnExitIsKilled() throws Exception {
        Path pids = folder.resolve("pids");
        failures(CORRECT.withImport("java.nio.file.*").onMove("spawn();").with("// more of BridgeGame",
                "void spawn() { try { Files.writeString(Path.of(\"" + pids + "\"), \"\" + new ProcessBuilder("
                        + "\"sleep\", \"60\").start().pid()); System.exit(0); } catch (Exception e) { } }"));
        Optional<ProcessHandle> spawned = ProcessHandle.of(Long.parseLong(Files.readString(pids)));
        assertThat(spawned.flatMap(process -> process.info().command())).isEmpty();
    }

    @Test
    void aCompilerThatGivesUpIsAFinding() throws IOException {
        String nested = "int a = " + "(".repeat(1_000_000) + "1" + ")".repeat(1_000_000) + ";";
        assertThat(failures(CORRECT.withMember(nested))).containsExactly("compiles");
        assertThat(report()).contains("The compiler gave up");
        assertThat(failures(CORRECT)).isEmpty();
    }
}
