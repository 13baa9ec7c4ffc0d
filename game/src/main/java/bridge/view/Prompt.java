package bridge.view;

import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import bridge.model.RetryCommand;
import java.util.function.Consumer;

/** The three things that the player is asked for. */
public enum Prompt {
    SIZE(Message.ASK_SIZE, Message.BAD_SIZE, BridgeSize::from),
    MOVE(Message.ASK_MOVE, Message.BAD_MOVE, MovingCommand::from),
    RETRY(Message.ASK_RETRY, Message.BAD_RETRY, RetryCommand::from);

    final Message question;
    final Message rule;
    private final Consumer<String> parser;

    Prompt(Message question, Message rule, Consumer<String> parser) {
        this.question = question;
        this.rule = rule;
        this.parser = parser;
    }

    boolean accepts(String typed) {
        try {
            parser.accept(typed);
            return true;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }
}
