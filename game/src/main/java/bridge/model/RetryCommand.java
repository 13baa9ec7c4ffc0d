package bridge.model;

import java.util.Optional;

/** The player's choice after a fall. */
public enum RetryCommand {
    RETRY("R"),
    QUIT("Q");

    private final String key;

    RetryCommand(String key) {
        this.key = key;
    }

    public static RetryCommand from(String key) {
        return withKey(key).orElseThrow(() -> new BadValueException("Not an answer to a fall", key));
    }

    public static boolean accepts(String key) {
        return withKey(key).isPresent();
    }

    private static Optional<RetryCommand> withKey(String key) {
        for (RetryCommand command : values()) {
            if (command.key.equals(key)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }
}
