package bridge.check.stage;

import bridge.check.result.Location;
import bridge.text.Visible;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** How and where a game ended. */
public final class Stop implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final int LONGEST_EXCEPTION = 200;

    private final Ending ending;
    private final String exception;
    private final Location location;

    Stop(Ending ending) {
        this(ending, "", Optional.empty());
    }

    Stop(Ending ending, String exception, Optional<Location> location) {
        this.ending = ending;
        this.exception = exception;
        this.location = location.orElse(null);
    }

    static Stop by(Throwable thrown, Program program) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            return by(Objects.requireNonNullElse(thrown.getCause(), new Error(thrown.toString())), program);
        }
        if (thrown instanceof StackOverflowError) {
            return new Stop(Ending.OVERFLOWED, "", program.locateRecursion(thrown.getStackTrace()));
        }
        String exception = Visible.shortened(thrown.toString(), LONGEST_EXCEPTION);
        return new Stop(endingBy(thrown), exception, program.locate(Stream.of(thrown.getStackTrace())));
    }

    private static Ending endingBy(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return Ending.OUT_OF_MEMORY;
        }
        return Ending.CRASHED;
    }

    public Ending ending() {
        return ending;
    }

    /** Returns the class and message of the exception that ended the game, or an empty string. */
    public String exception() {
        return exception;
    }

    public Optional<Location> location() {
        return Optional.ofNullable(location);
    }
}
