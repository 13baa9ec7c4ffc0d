package bridge.check.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.Location;
import bridge.check.recording.EndKind;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.Reply;
import bridge.check.recording.RunEnd;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Script;
import bridge.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A walk of the stack is charged to the solution, so an endless loop must not cause one on every turn. */
class StepRecorderTest {

    private static final int TURNS = 30_000;

    private final StepRecorder recorder = new StepRecorder(EntryPoint.MAIN, Script.on("UDD").length().keys("DR"));

    private int walks;

    @Test
    void aLineIsPlacedOnceHoweverManyWritesMakeIt() {
        print("1");

        assertThat(walks).isOne();
    }

    @Test
    void aFloodIsPlacedOnlyAtItsStartAndAgainAfterARead() {
        print("1\n");
        recorder.nextLine();
        print("2");

        List<Reply> replies = outcome().replies();
        assertThat(replies.get(0).out()).hasLineCount(TURNS);
        assertThat(replies.get(0).placeOfOut(999)).map(Location::line).contains(1000L);
        assertThat(replies.get(0).placeOfOut(1000)).isEmpty();
        assertThat(replies.get(1).placeOfOut(0)).map(Location::line).contains(1001L);
    }

    @Test
    void onlyTheFirstWrongRangeDrawAndRedrawArePlaced() {
        recorder.allLines();
        for (int turn = 0; turn < TURNS; turn++) {
            recorder.noteWrongRange(this::walk);
            recorder.draw();
            recorder.noteDraw(this::walk);
        }

        assertThat(outcome().wrongRange()).map(Location::line).contains(1L);
        assertThat(outcome().firstDraw()).map(Location::line).contains(2L);
        assertThat(outcome().redraw()).map(Location::line).contains(3L);
        assertThat(walks).isEqualTo(3);
    }

    private void print(String text) {
        for (int turn = 0; turn < TURNS; turn++) {
            recorder.out.write(text.getBytes(UTF_8), this::walk);
        }
    }

    private Location walk() {
        return new Location("Application.java", ++walks, Text.literal("main()"));
    }

    private RunRecord outcome() {
        return recorder.outcome(new RunEnd(EndKind.FLOODED));
    }
}
