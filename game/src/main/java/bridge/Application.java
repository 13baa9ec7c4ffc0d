package bridge;

import bridge.model.BridgeRandomNumberGenerator;
import bridge.model.BridgeStatusSaver;
import bridge.view.InputView;
import bridge.view.OutputView;
import java.util.List;

/** Wires the game together and plays it. */
public final class Application {

    private Application() {
    }

    public static void main(String[] args) {
        boolean endless = List.of(args).contains("--endless");
        BridgeMaker maker = new BridgeMaker(new BridgeRandomNumberGenerator());
        BridgeGame game = new BridgeGame(maker, new BridgeStatusSaver());
        new BridgeController(game, new InputView(), new OutputView()).play(endless);
    }
}
