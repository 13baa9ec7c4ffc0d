package bridge.check.judging;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.text.Text;
import java.util.List;

/**
 * One check: its id, its rule in words, what must pass before it, and its judgement.
 *
 * @param <E> the evidence that it judges
 */
public abstract class Check<E> {

    public final Text rule;
    final List<Prerequisite<E>> prerequisites;

    private final CheckId id;

    protected Check(CheckId id, Text rule, List<Prerequisite<E>> prerequisites) {
        this.id = id;
        this.rule = rule;
        this.prerequisites = prerequisites;
    }

    public final CheckId id() {
        return id;
    }

    /** Returns the finding, or throws {@link NotJudged} if the evidence cannot decide. */
    protected abstract Finding judge(E evidence);

    protected final Finding pass() {
        return Finding.pass(id);
    }

    /** Fails if there is any place where the rule is broken. */
    protected final Finding failAt(List<Location> broken, Text message) {
        if (broken.isEmpty()) {
            return pass();
        }
        return Finding.failAt(message, broken);
    }
}
