package bridge.check.recording;

import bridge.check.finding.Location;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** An unchecked exception that was made during a game. It may have been thrown, swallowed or dropped. */
public final class MadeException implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int MOST_FRAMES = 30;

    private final String[] lineage;
    private final Location place;
    private final String message;
    private final String[] methods;
    private final boolean bySolution;
    private final boolean inStaticInitializer;

    public MadeException(Throwable made, Program program) {
        StackTraceElement[] stack = made.getStackTrace();
        this.lineage = Stream.<Class<?>>iterate(made.getClass(), Objects::nonNull, Class::getSuperclass)
                .map(Class::getName).toArray(String[]::new);
        this.place = program.locate(Stream.of(stack)).orElse(null);
        this.bySolution = program.locate(Stream.of(stack).limit(1)).isPresent();
        this.message = messageOf(made);
        this.methods = Stream.of(stack).limit(MOST_FRAMES).map(StackTraceElement::getMethodName).toArray(String[]::new);
        this.inStaticInitializer = Stream.of(stack).anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
    }

    public boolean isA(Class<? extends Throwable> type) {
        return List.of(lineage).contains(type.getName());
    }

    public boolean isNamed(String simpleName) {
        return Stream.of(lineage).anyMatch(name -> name.replaceFirst(".*[.$]", "").equals(simpleName));
    }

    /** Returns the solution's line that made it or called the code that did, with its callers. */
    public Optional<Location> place() {
        return Optional.ofNullable(place);
    }

    /** Tells whether it may be kept in a constant, and thrown at any later time. */
    public boolean mayBeKept() {
        return inStaticInitializer;
    }

    /** Returns the message that the solution gave it, if it gave one. */
    public Optional<String> ownMessage() {
        return Optional.ofNullable(message).filter(text -> bySolution && !text.isBlank());
    }

    public boolean cameThrough(String method) {
        return List.of(methods).contains(method);
    }

    public boolean isJavasOwn() {
        return !bySolution;
    }

    // Its constructor is not done, so a getMessage of the solution's may find its fields empty.
    private static String messageOf(Throwable made) {
        try {
            return made.getMessage();
        } catch (RuntimeException tooEarly) {
            return null;
        }
    }
}
