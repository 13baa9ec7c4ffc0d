package bridge.model;

import java.util.List;

/** A value that is none of the accepted ones. It keeps both, so that a view can explain a near miss. */
public final class BadValueException extends IllegalArgumentException {

    private static final long serialVersionUID = 1L;

    private final String value;
    private final String[] accepted;

    BadValueException(String value, List<String> accepted) {
        super("Expected one of " + accepted);
        this.value = value;
        this.accepted = accepted.toArray(new String[0]);
    }

    public String value() {
        return value;
    }

    public boolean wouldAccept(String other) {
        return List.of(accepted).contains(other);
    }
}
