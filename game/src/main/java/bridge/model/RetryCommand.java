package bridge.model;

import java.util.Optional;
import java.util.stream.Stream;

/** The player's choice after a fall. */
public enum RetryCommand {
    RETRY("R"),
    QUIT("Q");

    private final String key;

    RetryCommand(String key) {
        this.key = key;
    }

    public static RetryCommand from(String key) {
        return find(key).orElseThrow(() -> new BadValueException(key, other -> find(other).isPresent()));
    }

    private static Optional<RetryCommand> find(String key) {
        return Stream.of(values()).filter(command -> command.key.equals(key)).findAny();
    }
}
