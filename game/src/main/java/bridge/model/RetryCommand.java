package bridge.model;

import java.util.List;

/** The player's choice after a fall. */
public enum RetryCommand {
    RETRY("R"),
    QUIT("Q");

    private final String key;

    RetryCommand(String key) {
        this.key = key;
    }

    public static RetryCommand from(String key) {
        for (RetryCommand command : values()) {
            if (command.key.equals(key)) {
                return command;
            }
        }
        throw new BadValueException(key, List.of(RETRY.key, QUIT.key)::contains);
    }
}
