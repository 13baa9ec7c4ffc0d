package bridge.check.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.BridgeController;
import bridge.BridgeGame;
import bridge.BridgeMaker;
import bridge.check.recording.Reply;
import bridge.check.recording.Script;
import bridge.model.BridgeStatusSaver;
import bridge.view.InputView;
import bridge.view.OutputView;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Plays a script to our own game, so that the checker holds no second copy of the rules or the wording. */
public final class ReferenceGame extends InputView {

    private final Script script;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final List<Reply> replies = new ArrayList<>();

    private ReferenceGame(Script script) {
        this.script = script;
    }

    /** The script must be a whole game with no bad lines. */
    public static Transcript transcriptOf(Script script) {
        ReferenceGame reference = new ReferenceGame(script);
        Iterator<Integer> numbers = script.bridge().chars().mapToObj("DU"::indexOf).iterator();
        BridgeGame game = new BridgeGame(new BridgeMaker(numbers::next), new BridgeStatusSaver());
        OutputView outputView = new OutputView(new PrintStream(reference.out, true, UTF_8), Map.of());
        new BridgeController(game, reference, outputView).play(false);
        reference.nextLine();
        return new Transcript(reference.replies);
    }

    @Override
    public int readBridgeSize() {
        return Integer.parseInt(nextLine());
    }

    @Override
    public String readMoving() {
        return nextLine();
    }

    @Override
    public String readGameCommand() {
        return nextLine();
    }

    private String nextLine() {
        int inputsRead = replies.size();
        replies.add(new Reply(inputsRead, out.toString(UTF_8).replace(System.lineSeparator(), "\n"), ""));
        out.reset();
        return script.line(inputsRead);
    }
}
