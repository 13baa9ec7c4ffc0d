package bridge.check.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.BridgeController;
import bridge.BridgeGame;
import bridge.BridgeMaker;
import bridge.model.BridgeSize;
import bridge.model.BridgeStatusSaver;
import bridge.view.InputView;
import bridge.view.OutputView;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/** Records of a right solution's games, made by our own game, with an edit to the output in place of a mistake. */
public final class Recordings {

    private final Edit edit;

    public Recordings(Edit edit) {
        this.edit = edit;
    }

    public RunRecord of(Scenario scenario) {
        List<RunRecord> steps = new ArrayList<>();
        for (int step = 0; step < scenario.entryPoints.length; step++) {
            steps.add(record(scenario.entryPoints[step], scenario.scripts[step]));
        }
        return steps.remove(steps.size() - 1).after(steps);
    }

    private RunRecord record(EntryPoint entryPoint, Script script) {
        ScriptedNumbers numbers = new ScriptedNumbers(script.bridge());
        Dialogue dialogue = new Dialogue(script);
        BridgeMaker maker = new BridgeMaker(numbers::next);
        if (entryPoint == EntryPoint.MAKE_BRIDGE || entryPoint == EntryPoint.MAKER_TEST) {
            dialogue.out.println(new BridgeMaker(List.of(1, 0, 0).iterator()::next).makeBridge(3));
        } else if (entryPoint == EntryPoint.GENERATE) {
            dialogue.out.println(List.of(numbers.next(), numbers.next(), numbers.next(), numbers.next()));
        } else {
            BridgeGame game = new BridgeGame(maker, new BridgeStatusSaver());
            new BridgeController(game, dialogue, new OutputView(dialogue.out, Map.of())).play(false);
        }
        dialogue.closeReply();
        return new RunRecord(new RunEnd(EndKind.RETURNED), dialogue.replies, numbers, Sleep.NONE);
    }

    /** Changes what is printed after a number of typed lines. */
    @FunctionalInterface
    public interface Edit {

        String apply(String printed, Script script, int typed);
    }

    private final class Dialogue extends InputView {

        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final PrintStream out = new PrintStream(bytes, true, UTF_8);
        private final List<Reply> replies = new ArrayList<>();
        private final Script script;

        Dialogue(Script script) {
            this.script = script;
        }

        @Override
        public int readBridgeSize() {
            return BridgeSize.from(readMoving()).steps();
        }

        @Override
        public String readGameCommand() {
            return readMoving();
        }

        @Override
        public String readMoving() {
            if (replies.size() == script.size()) {
                throw new NoSuchElementException();
            }
            closeReply();
            return script.line(replies.size() - 1);
        }

        void closeReply() {
            String printed = bytes.toString(UTF_8).replace("\r\n", "\n");
            replies.add(new Reply(replies.size(), edit.apply(printed, script, replies.size()), ""));
            bytes.reset();
        }
    }
}
