package bridge.check.stage;

import java.io.Serializable;

/** What a solution printed between one read and the next. */
public final class Reply implements Serializable {

    private static final long serialVersionUID = 1L;

    private final int typed;
    private final String out;
    private final String err;

    public Reply(int typed, String out, String err) {
        this.typed = typed;
        this.out = out;
        this.err = err;
    }

    /** Returns how many lines had been typed. */
    public int typed() {
        return typed;
    }

    public String out() {
        return out;
    }

    /** Returns what a player at a terminal sees, which includes standard error. */
    public String shown() {
        return err + "\n" + out;
    }
}
