package bridge.view;

import bridge.model.BridgeSize;
import camp.nextstep.edu.missionutils.Console;

/** Reads the player's answers. Each method throws {@link java.util.NoSuchElementException} at the end of input. */
public class InputView {

    private String lastLine = "";

    /** Returns a length from 3 to 20, or throws {@link IllegalArgumentException}. */
    public int readBridgeSize() {
        return BridgeSize.from(readLine()).steps();
    }

    public String readMoving() {
        return readLine();
    }

    public String readGameCommand() {
        return readLine();
    }

    public String lastLine() {
        return lastLine;
    }

    private String readLine() {
        lastLine = Console.readLine();
        return lastLine;
    }
}
