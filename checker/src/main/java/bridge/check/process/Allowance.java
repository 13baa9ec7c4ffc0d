package bridge.check.process;

import bridge.check.judging.NotJudged;
import java.time.Duration;

/** The time that a task of a child JVM may take. A fixed one is charged nothing, so each task has it anew. */
@FunctionalInterface
public interface Allowance {
    /** Throws {@link NotJudged} if there is none. */
    Duration left();

    default void charge(Duration cost) {
    }
}
