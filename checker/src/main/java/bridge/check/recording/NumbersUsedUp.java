package bridge.check.recording;

/** What the generator of the course's test throws when it is asked for a fourth number. */
public final class NumbersUsedUp extends IndexOutOfBoundsException {

    private static final long serialVersionUID = 1L;
}
