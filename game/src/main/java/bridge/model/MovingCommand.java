package bridge.model;

import java.util.Optional;

/** The upper or the lower cell of a step. */
public enum MovingCommand {
    UP("U", 1),
    DOWN("D", 0);

    private final String key;
    private final int number;

    MovingCommand(String key, int number) {
        this.key = key;
        this.number = number;
    }

    public static MovingCommand from(String key) {
        return withKey(key).orElseThrow(() -> new BadValueException("Not a move", key));
    }

    public static boolean accepts(String key) {
        return withKey(key).isPresent();
    }

    private static Optional<MovingCommand> withKey(String key) {
        for (MovingCommand command : values()) {
            if (command.key.equals(key)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    /** Returns the cell that a generated number stands for. */
    public static MovingCommand ofNumber(int number) {
        for (MovingCommand command : values()) {
            if (command.number == number) {
                return command;
            }
        }
        throw new IllegalArgumentException("A step is made from 0 or 1, not " + number);
    }

    public String key() {
        return key;
    }
}
