package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.Status;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Whatever a solution does in its child JVM is a finding, with its line where there is one. */
class RunawayTest extends Examining {

    @Test
    void aHangIsStoppedAndLocatedAndTheOtherChecksStillRun() throws IOException {
        Solution solution = CORRECT.onMove("while (moves.size() == 19) { }");
        judgeAllButTheConvention();

        assertThat(failures(solution)).containsExactly("longest-bridge");
        assertThat(ids(Status.SKIPPED)).containsExactly("any-game");
        assertThat(report()).contains("Neither reads nor ends", at(solution, "while (moves.size() == 19)"));
    }

    @Test
    void aCompilerThatGivesUpIsAFindingAndHarmsNoLaterSolution() throws IOException {
        String nested = "int a = " + "(".repeat(1_000_000) + "1" + ")".repeat(1_000_000) + ";";

        assertThat(failures(CORRECT.withMember(nested))).containsExactly("compiles");
        assertThat(report()).contains("The compiler gave up");

        failures(CORRECT.withMember("class 한글 { }"));
        assertEverythingPasses();
    }
}
