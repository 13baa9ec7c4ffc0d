package bridge.check.finding;

import java.io.Serializable;
import java.util.List;

/** A repair as a unified diff against the solution's own files, which {@code git apply} takes in its folder. */
public final class Patch implements Serializable {

    private static final long serialVersionUID = 1L;

    public final String diff;

    private final Detail[] changes;

    public Patch(String diff, List<Detail> changes) {
        this.diff = diff;
        this.changes = changes.toArray(new Detail[0]);
    }

    /** Returns the lines that it adds and removes, each file's under its name. */
    public List<Detail> changes() {
        return List.of(changes);
    }
}
