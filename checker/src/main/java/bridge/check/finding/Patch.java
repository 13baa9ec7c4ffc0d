package bridge.check.finding;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A repair as a unified diff against the solution's own files, which {@code git apply} takes in its folder. */
public final class Patch implements Serializable {

    private static final long serialVersionUID = 1L;

    public final String diff;

    private final Detail[] changes;
    private final HashMap<String, String> mended;

    /** The map has the new text of each file that it changes. It is empty if those must not be written. */
    public Patch(String diff, List<Detail> changes, Map<String, String> mended) {
        this.diff = diff;
        this.changes = changes.toArray(new Detail[0]);
        this.mended = new HashMap<>(mended);
    }

    /** Tells whether {@code --fix} applies it. */
    public boolean canBeApplied() {
        return !mended.isEmpty();
    }

    public String textOf(String path, String before) {
        return mended.getOrDefault(path, before);
    }

    /** Returns the lines that it adds and removes, each file's under its name. */
    public List<Detail> changes() {
        return List.of(changes);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Patch && diff.equals(((Patch) other).diff);
    }

    @Override
    public int hashCode() {
        return diff.hashCode();
    }
}
