package bridge.view;

import bridge.model.BadValueException;
import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import bridge.model.RetryCommand;
import camp.nextstep.edu.missionutils.Console;

/**
 * Reads the player's answers. Each method returns a valid answer, or throws {@link BadValueException}. At the end of
 * input it throws {@link java.util.NoSuchElementException}.
 */
public class InputView {
    public int readBridgeSize() {
        return BridgeSize.from(Console.readLine()).steps();
    }

    public String readMoving() {
        return MovingCommand.from(Console.readLine()).key();
    }

    public String readGameCommand() {
        return RetryCommand.from(Console.readLine()).key();
    }
}
