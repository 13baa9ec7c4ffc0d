package bridge;

import bridge.model.BadValueException;
import bridge.model.BridgeStatus;
import bridge.model.MovingCommand;
import bridge.model.RetryCommand;
import bridge.view.InputView;
import bridge.view.Message;
import bridge.view.OutputView;
import bridge.view.Prompt;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;

/** Orders the dialogue, and asks again after a bad value. */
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
        } catch (EndOfInputException endOfInput) {
            reportEndOfInput();
        }
        return result();
    }

    private void playGame() {
        outputView.printWelcome();
        game.start(ask(Prompt.SIZE, inputView::readBridgeSize));
        outputView.printBlankLine();
        crossOrGiveUp();
        outputView.printResult(game.status());
    }

    private void crossOrGiveUp() {
        playAttempt();
        while (game.status().hasFallen()) {
            if (askAfterFall() == RetryCommand.QUIT) {
                return;
            }
            game.retry();
            playAttempt();
        }
    }

    private void playAttempt() {
        while (game.status().isInProgress()) {
            game.move(askMove());
            outputView.printMap(game.status());
            outputView.printBlankLine();
        }
    }

    private MovingCommand askMove() {
        return ask(Prompt.MOVE, () -> MovingCommand.from(inputView.readMoving()));
    }

    private RetryCommand askAfterFall() {
        return ask(Prompt.RETRY, () -> RetryCommand.from(inputView.readGameCommand()));
    }

    private <T> T ask(Prompt prompt, Supplier<T> answer) {
        while (true) {
            outputView.printQuestion(prompt);
            try {
                return read(answer);
            } catch (BadValueException bad) {
                outputView.printError(prompt, bad);
            }
        }
    }

    private static <T> T read(Supplier<T> answer) {
        try {
            return answer.get();
        } catch (NoSuchElementException noMoreLines) {
            throw new EndOfInputException();
        }
    }

    // After a win the player is between games, where the end of input is a normal way to leave.
    private void reportEndOfInput() {
        if (game.hasStarted() && game.status().hasCrossed()) {
            return;
        }
        outputView.printError(Message.END_OF_INPUT);
        if (game.hasStarted() && game.status().hasMoved()) {
            outputView.printResult(game.status());
        }
    }

    private Optional<BridgeStatus> result() {
        if (!game.hasStarted()) {
            return Optional.empty();
        }
        return Optional.of(game.status());
    }

    private static final class EndOfInputException extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
