package bridge.text;

import java.util.Optional;

/**
 * Ends the command with status 1. It leaves {@code main}, since {@code System.exit} is banned, and only its reason
 * is printed.
 */
public final class Failure extends RuntimeException {

    private static final long serialVersionUID = 1L;
    private static final Text UNEXPECTED = new Text(
            "An unexpected problem stopped the command: {0}",
            "예상하지 못한 문제로 실행을 멈췄습니다: {0}");

    private final Text reason;

    /** A failure that needs no words, because the output has said it all or nobody is reading. */
    public Failure() {
        this.reason = null;
    }

    public Failure(Text reason) {
        super(reason.in(Language.ENGLISH));
        this.reason = reason;
    }

    /** Returns what to tell the user about anything that was thrown. */
    public static Optional<Text> reasonFor(Throwable thrown) {
        if (thrown instanceof Failure) {
            return Optional.ofNullable(((Failure) thrown).reason);
        }
        return Optional.of(UNEXPECTED.with(Visible.of(thrown.toString())));
    }
}
