package camp.nextstep.edu.missionutils;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;

/** Lets the test support, which is in another package, decide what {@link Randoms} returns. */
public final class ScriptedRandoms {

    private ScriptedRandoms() {
    }

    /** Runs the action while {@link Randoms} returns the numbers in order, and then the last one again. */
    public static void during(Runnable action, List<Integer> numbers) {
        AtomicInteger drawn = new AtomicInteger();
        IntBinaryOperator outer = Randoms.script;
        Randoms.script = (from, to) -> numbers.get(Math.min(drawn.getAndIncrement(), numbers.size() - 1));
        try {
            action.run();
        } finally {
            Randoms.script = outer;
        }
    }
}
