package bridge.check.mistakes;

import bridge.check.finding.Location;
import bridge.check.javac.LineRange;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Code that has the look of a common mistake. It comes with its repair, and is blamed only if that works. */
public final class Suspect implements Serializable {

    private static final long serialVersionUID = 1L;

    public final Class<? extends MistakePattern> kind;
    public Location place;
    /** The lines through which a run must pass for it to matter. */
    public LineRange lines;
    /** What it is about, as its kind says: an exception's name, a separator, a literal or a method. */
    public String subject = "";
    /** Of two repairs that would both do, the lighter reads better. */
    public int weight;
    /** Whether its repair takes a catch of the solution's away, and with it what that prints. */
    public boolean opensACatch;

    private final Edit[] repair;
    private final Text hint;

    Suspect(MistakePattern pattern, Node node, List<Edit> repair) {
        this.kind = pattern.getClass();
        this.hint = pattern.hint;
        this.place = node.location();
        this.lines = new LineRange(node, node);
        this.repair = repair.toArray(new Edit[0]);
    }

    Suspect(MistakePattern pattern, Node node, Edit... repair) {
        this(pattern, node, List.of(repair));
    }

    Suspect shownAt(Location other) {
        place = other;
        return this;
    }

    Suspect covering(Node first, Node last) {
        lines = new LineRange(first, last);
        return this;
    }

    Suspect about(String name) {
        subject = name;
        return this;
    }

    Suspect moving(LoopBody body, int worth) {
        weight = body.weight() - worth;
        opensACatch = !body.catches.isEmpty();
        return this;
    }

    public Text hint() {
        return hint.with(subject);
    }

    public Stream<Edit> repair(Map<Blank, String> words) {
        return Stream.of(repair).map(edit -> edit.rewritten(code -> {
            String filled = code;
            for (Map.Entry<Blank, String> word : words.entrySet()) {
                filled = word.getKey().filledIn(filled, word.getValue());
            }
            return filled;
        }));
    }
}
