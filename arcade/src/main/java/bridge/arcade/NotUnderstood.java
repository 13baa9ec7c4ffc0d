package bridge.arcade;

import bridge.text.Language;
import bridge.text.Text;

/** A line that does not answer the question. It changes nothing, and the question is asked again. */
final class NotUnderstood extends IllegalArgumentException {

    private static final long serialVersionUID = 1L;

    private final Text reason;

    NotUnderstood(Text reason) {
        super(reason.in(Language.ENGLISH));
        this.reason = reason;
    }

    Text reason() {
        return reason;
    }
}
