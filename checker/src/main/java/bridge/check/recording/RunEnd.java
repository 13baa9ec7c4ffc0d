package bridge.check.recording;

import bridge.check.finding.Location;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** How and where a game ended. */
public final class RunEnd implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final int LONGEST_EXCEPTION = 200;

    private final EndKind ending;
    private final String exception;
    private Class<? extends Throwable> type = Throwable.class;
    private final Location location;
    private Text meaning;

    public RunEnd(EndKind ending) {
        this(ending, "", Optional.empty());
    }

    public RunEnd(EndKind ending, String exception, Optional<Location> location) {
        this.ending = ending;
        this.exception = exception;
        this.location = location.orElse(null);
    }

    public static RunEnd by(Throwable thrown, Program program) {
        if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            return by(Objects.requireNonNullElse(thrown.getCause(), new Error(thrown.toString())), program);
        }
        if (thrown instanceof StackOverflowError) {
            return new RunEnd(EndKind.OVERFLOWED, "", program.locateRecursion(thrown.getStackTrace()))
                    .thrownAs(thrown, program);
        }
        String exception = Visible.shortened(thrown.toString(), LONGEST_EXCEPTION);
        RunEnd end = new RunEnd(endingBy(thrown), exception, program.locate(Stream.of(thrown.getStackTrace())));
        return end.thrownAs(thrown, program);
    }

    // The checker's own JVM cannot load a solution's class.
    private RunEnd thrownAs(Throwable thrown, Program program) {
        meaning = ExceptionMeaning.of(thrown, program);
        if (thrown.getClass().getClassLoader() == null || thrown instanceof NumbersUsedUp) {
            type = thrown.getClass();
        }
        return this;
    }

    /** Returns the hint on the exception that ended the run, if one came from a line of the solution. */
    public Optional<Text> meaning() {
        return location().map(line -> meaning);
    }

    /** Tells whether both are by one type of exception, from one line. A message may quote the value. */
    public boolean isLike(RunEnd other) {
        return exception.split(":")[0].equals(other.exception.split(":")[0])
                && location().map(Location::fileAndLine).equals(other.location().map(Location::fileAndLine));
    }

    public boolean isBy(Class<? extends Throwable> thrown) {
        return thrown.isAssignableFrom(type);
    }

    private static EndKind endingBy(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return EndKind.OUT_OF_MEMORY;
        }
        return EndKind.CRASHED;
    }

    EndKind ending() {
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
