package bridge.check.run;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * One check: its id, its rule in words, what must pass before it, and its judgement.
 *
 * @param <E> the evidence that it judges
 */
public abstract class Definition<E> {

    final Check check;
    final Text rule;
    final List<Prerequisite<E>> prerequisites;

    protected Definition(Check check, Text rule, List<Prerequisite<E>> prerequisites) {
        this.check = check;
        this.rule = rule;
        this.prerequisites = prerequisites;
    }

    /** Returns all that the given definitions demand of a check, if any is of that check. */
    public static Optional<Text> ruleOf(Check check, List<? extends Definition<?>> definitions) {
        return definitions.stream().filter(found -> found.check == check).map(found -> found.rule)
                .reduce((earlier, later) -> Text.join(" ", List.of(earlier, later)));
    }

    /** Returns the finding, or throws {@link NotJudged} if the evidence cannot decide. */
    protected abstract Finding judge(E evidence);

    protected final Check check() {
        return check;
    }

    protected final Finding pass() {
        return Finding.pass(check);
    }

    /** Fails if there is any place where the rule is broken. */
    protected final Finding failAt(List<Location> broken, Text message) {
        return Finding.ofRule(check, message, broken);
    }
}
