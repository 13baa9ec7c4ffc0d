package bridge.view;

import bridge.model.BridgeSize;
import bridge.model.MovingCommand;
import bridge.model.RetryCommand;

/** The three things that the player is asked for. */
public enum Prompt {
    SIZE(Message.ASK_SIZE, Message.BAD_SIZE) {
        @Override
        boolean accepts(String typed) {
            return BridgeSize.accepts(typed);
        }
    },
    MOVE(Message.ASK_MOVE, Message.BAD_MOVE) {
        @Override
        boolean accepts(String typed) {
            return MovingCommand.accepts(typed);
        }
    },
    RETRY(Message.ASK_RETRY, Message.BAD_RETRY) {
        @Override
        boolean accepts(String typed) {
            return RetryCommand.accepts(typed);
        }
    };

    final Message question;
    final Message rule;

    Prompt(Message question, Message rule) {
        this.question = question;
        this.rule = rule;
    }

    abstract boolean accepts(String typed);
}
