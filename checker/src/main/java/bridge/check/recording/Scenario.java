package bridge.check.recording;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Steps to be played one after another in one class loader, until one of them does not return. */
public final class Scenario implements Serializable {

    private static final long serialVersionUID = 1L;

    public final EntryPoint[] entryPoints;
    public final Script[] scripts;
    public final boolean traced;
    public final boolean recordsExceptions;

    /** Makes a step of each script. */
    public Scenario(EntryPoint entryPoint, Script... scripts) {
        this(Collections.nCopies(scripts.length, entryPoint).toArray(new EntryPoint[0]), scripts.clone(), false, false);
    }

    private Scenario(EntryPoint[] entryPoints, Script[] scripts, boolean traced, boolean recordsExceptions) {
        this.entryPoints = entryPoints;
        this.scripts = scripts;
        this.traced = traced;
        this.recordsExceptions = recordsExceptions;
    }

    public Scenario then(EntryPoint entryPoint, Script script) {
        return new Scenario(longer(entryPoints, entryPoint), longer(scripts, script), traced, recordsExceptions);
    }

    /** Returns the same scenario, with a record of the code that printed each line and made each read. */
    public Scenario traced() {
        return new Scenario(entryPoints, scripts, true, recordsExceptions);
    }

    /** As {@link #traced}, with the exceptions made too. The first such scenario in a JVM starts Byte Buddy. */
    public Scenario recordingExceptions() {
        return new Scenario(entryPoints, scripts, true, true);
    }

    public List<Script> scripts() {
        return List.of(scripts);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scenario && parts().equals(((Scenario) other).parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(List.of(entryPoints), scripts(), traced, recordsExceptions);
    }

    private static <T> T[] longer(T[] items, T last) {
        T[] longer = Arrays.copyOf(items, items.length + 1);
        longer[items.length] = last;
        return longer;
    }
}
