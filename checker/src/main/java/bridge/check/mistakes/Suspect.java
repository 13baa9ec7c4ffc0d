package bridge.check.mistakes;

import bridge.check.finding.Location;
import bridge.check.javac.LineRange;
import bridge.check.javac.Node;
import bridge.check.rewriting.Blank;
import bridge.check.rewriting.ErrorStyle;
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
    /** Whether its repair keeps all that it does not mend. If not, it can prove a cause, but gives no patch. */
    public boolean isSafe = true;
    /** The solutions that its way to print an error fits, or null for all. */
    private ErrorStyle style;
    private Suspect[] helpers = {};

    private final Edit[] repair;
    private Text hint;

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

    Suspect hinting(Text other) {
        hint = other;
        return this;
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

    Suspect heavierBy(int more) {
        weight += more;
        return this;
    }

    Suspect safeOnlyIf(boolean keepsTheRest) {
        isSafe &= keepsTheRest;
        return this;
    }

    Suspect inStyle(ErrorStyle fitting) {
        style = fitting;
        return this;
    }

    Suspect helpedBy(List<Suspect> ways) {
        helpers = ways.toArray(new Suspect[0]);
        return this;
    }

    public boolean fits(ErrorStyle solutions) {
        return style == null || style == solutions;
    }

    /** Returns the ways to have the helper that its repair calls. */
    public List<Suspect> helpers() {
        return List.of(helpers);
    }

    /** Tells whether its repair calls a helper that its file has already. */
    public boolean isBesideItsHelper() {
        return helpers().stream().anyMatch(Suspect::changesNothing);
    }

    boolean changesNothing() {
        return repair.length == 0;
    }

    public Text hint() {
        return hint.with(subject);
    }

    public Stream<Edit> repair(Map<Blank, String> words) {
        return Stream.of(repair).map(edit -> edit.rewritten(code -> Blank.filled(code, words)));
    }
}
