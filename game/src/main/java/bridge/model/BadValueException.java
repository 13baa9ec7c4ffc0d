package bridge.model;

import java.util.function.Predicate;

/** A value that breaks a rule. It keeps both, so that a view can explain a near miss. */
public final class BadValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String value;
    private final transient Predicate<String> rule;

    BadValueException(String value, Predicate<String> rule) {
        super("Not an accepted value: " + value);
        this.value = value;
        this.rule = rule;
    }

    public String value() {
        return value;
    }

    public boolean wouldAccept(String other) {
        return rule.test(other);
    }
}
