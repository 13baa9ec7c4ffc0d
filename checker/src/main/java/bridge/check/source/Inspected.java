package bridge.check.source;

import bridge.check.result.Findings;
import bridge.check.result.Location;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What an {@link Inspection} replies: its findings, and the file that each class came from. */
public final class Inspected implements Serializable {

    private static final long serialVersionUID = 1L;

    final ArrayList<Location> openOrders = new ArrayList<>();
    boolean needsGuard;

    private final Findings findings;
    private final TreeMap<String, String> fileOfClass = new TreeMap<>();
    private final ArrayList<Suspect> suspects = new ArrayList<>();

    public Inspected() {
        this(new Findings());
    }

    public Inspected(Findings findings) {
        this.findings = findings;
    }

    public Findings findings() {
        return findings;
    }

    public Map<String, String> fileOfClass() {
        return Collections.unmodifiableMap(fileOfClass);
    }

    public List<Suspect> suspects() {
        return List.copyOf(suspects);
    }

    /** Tells whether the code could reach a file, a process or the network. */
    public boolean needsGuard() {
        return needsGuard;
    }

    /** Returns the calls that make a map or a set whose order Java leaves open, and whose order could show. */
    public List<Location> openOrders() {
        return List.copyOf(openOrders);
    }

    void addSuspects(List<Suspect> found) {
        suspects.addAll(found);
    }

    void addClass(String name, String file) {
        fileOfClass.put(name, file);
    }
}
