package bridge;

import bridge.model.BadValueException;
import bridge.model.BridgeStatus;
import bridge.model.MovingCommand;
import bridge.model.RetryCommand;
import bridge.view.InputView;
import bridge.view.Message;
import bridge.view.OutputView;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * Orders the dialogue, and asks again after a bad value.
 *
 * <p>Each question has its own small {@code try}. One helper that takes a lambda would be shorter, but the first
 * lambda in a JVM takes longer to link than this whole game takes to play.
 */
public final class BridgeController {

    private final BridgeGame game;
    private final InputView inputView;
    private final OutputView outputView;

    public BridgeController(BridgeGame game, InputView inputView, OutputView outputView) {
        this.game = game;
        this.inputView = inputView;
        this.outputView = outputView;
    }

    /**
     * Plays until the player wins, quits or has no more input.
     *
     * @param endless whether a win starts a new game
     * @return how the last game stood at the end; empty if none began
     */
    public Optional<BridgeStatus> play(boolean endless) {
        try {
            do {
                playGame();
            } while (endless && game.status().hasCrossed());
        } catch (NoSuchElementException endOfInput) {
            reportEndOfInput();
        }
        return game.result();
    }

    private void playGame() {
        outputView.printWelcome();
        game.start(askBridgeSize());
        outputView.printBlankLine();
        crossOrGiveUp();
        outputView.printResult(game.status());
    }

    private void crossOrGiveUp() {
        playAttempt();
        while (game.status().hasFallen() && askRetry() == RetryCommand.RETRY) {
            game.retry();
            playAttempt();
        }
    }

    private void playAttempt() {
        while (!game.status().needsRestart()) {
            game.move(askMove());
            outputView.printMap(game.status());
            outputView.printBlankLine();
        }
    }

    private int askBridgeSize() {
        while (true) {
            outputView.print(Message.ASK_SIZE);
            try {
                return inputView.readBridgeSize();
            } catch (BadValueException badSize) {
                outputView.printError(Message.BAD_SIZE, badSize);
            }
        }
    }

    private MovingCommand askMove() {
        while (true) {
            outputView.print(Message.ASK_MOVE);
            try {
                return MovingCommand.from(inputView.readMoving());
            } catch (BadValueException badMove) {
                outputView.printError(Message.BAD_MOVE, badMove);
            }
        }
    }

    private RetryCommand askRetry() {
        while (true) {
            outputView.print(Message.ASK_RETRY);
            try {
                return RetryCommand.from(inputView.readGameCommand());
            } catch (BadValueException badCommand) {
                outputView.printError(Message.BAD_RETRY, badCommand);
            }
        }
    }

    // After a win the player is between games, where the end of input is a normal way to leave.
    private void reportEndOfInput() {
        Optional<BridgeStatus> result = game.result();
        if (result.isPresent() && result.get().hasCrossed()) {
            return;
        }
        outputView.printError(Message.END_OF_INPUT);
        if (result.isPresent() && result.get().hasMoved()) {
            outputView.printResult(result.get());
        }
    }
}
