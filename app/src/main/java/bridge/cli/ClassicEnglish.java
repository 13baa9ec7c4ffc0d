package bridge.cli;

import bridge.model.BridgeSize;
import bridge.view.Message;
import java.util.Map;

/** The classic game's messages in English. */
final class ClassicEnglish {

    static final Map<Message, String> MESSAGES = Map.ofEntries(
            Map.entry(Message.WELCOME, "Welcome to Bridge Crossing."),
            Map.entry(Message.ASK_SIZE, "Enter the length of the bridge."),
            Map.entry(Message.ASK_MOVE, "Choose the next cell. (up: U, down: D)"),
            Map.entry(Message.ASK_RETRY, "Do you want to try again? (retry: R, quit: Q)"),
            Map.entry(Message.RESULT, "Final result"),
            Map.entry(Message.SUCCESS, "Outcome: success"),
            Map.entry(Message.FAILURE, "Outcome: failure"),
            Map.entry(Message.ATTEMPTS, "Total attempts: "),
            Map.entry(Message.BAD_SIZE,
                    "The length must be a number from " + BridgeSize.MIN + " to " + BridgeSize.MAX + "."),
            Map.entry(Message.BAD_MOVE, "The move must be U or D."),
            Map.entry(Message.BAD_RETRY, "The answer must be R or Q."),
            Map.entry(Message.HINT_LOWER_CASE, "Type it in upper case, not lower case."),
            Map.entry(Message.HINT_SPACE, "Type it without spaces."),
            Map.entry(Message.HINT_HANGUL, "Your keyboard is in Hangul mode; switch it to English."),
            Map.entry(Message.END_OF_INPUT, "The input has ended, so the game stops here."));

    private ClassicEnglish() {
    }
}
