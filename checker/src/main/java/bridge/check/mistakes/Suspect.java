package bridge.check.mistakes;

import bridge.check.finding.Location;
import bridge.check.javac.LineRange;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.text.Text;
import java.io.Serializable;

/** Code that has the look of a common mistake. It comes with its repair, and is blamed only if that works. */
public final class Suspect implements Serializable {

    private static final long serialVersionUID = 1L;

    public final Class<? extends MistakePattern> kind;
    final Edit[] repair;
    public Location place;
    /** What its hint names: the exception that it catches or throws, or its separator. */
    public String hintArgument = "";

    private final Text hint;
    private LineRange lines;

    Suspect(MistakePattern pattern, Node node, Edit... repair) {
        this.kind = pattern.getClass();
        this.hint = pattern.hint;
        this.place = node.location();
        this.lines = new LineRange(node, node);
        this.repair = repair;
    }

    Suspect shownAt(Location other) {
        place = other;
        return this;
    }

    /** Sets the lines through which a run must pass for it to matter. */
    Suspect covering(Node first, Node last) {
        lines = new LineRange(first, last);
        return this;
    }

    Suspect naming(String argument) {
        hintArgument = argument;
        return this;
    }

    public Text hint() {
        return hint.with(hintArgument);
    }

    public boolean covers(Location frame) {
        return lines.covers(frame);
    }
}
