package bridge.model;

import java.util.Optional;
import java.util.stream.Stream;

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
        return find(key).orElseThrow(() -> new BadValueException(key, other -> find(other).isPresent()));
    }

    private static Optional<MovingCommand> find(String key) {
        return Stream.of(values()).filter(command -> command.key.equals(key)).findAny();
    }

    /** Returns the cell that a generated number stands for. */
    public static MovingCommand ofNumber(int number) {
        return Stream.of(values()).filter(command -> command.number == number).findAny()
                .orElseThrow(() -> new IllegalArgumentException("A step is made from 0 or 1, not " + number));
    }

    public String key() {
        return key;
    }
}
