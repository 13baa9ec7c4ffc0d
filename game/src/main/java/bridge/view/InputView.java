package bridge.view;

import bridge.model.BadValueException;
import bridge.model.BridgeSize;
import camp.nextstep.edu.missionutils.Console;

/** Reads the player's answers. At the end of input each method throws {@link java.util.NoSuchElementException}. */
public class InputView {
    /** Returns the length as a number, or throws {@link BadValueException}. */
    public int readBridgeSize() {
        return BridgeSize.from(Console.readLine()).steps();
    }

    public String readMoving() {
        return Console.readLine();
    }

    public String readGameCommand() {
        return Console.readLine();
    }
}
