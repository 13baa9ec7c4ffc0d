package bridge.check.games;

import bridge.check.judging.NotJudged;
import bridge.check.process.Allowance;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Sleep;
import bridge.text.Text;
import java.time.Duration;

/** The time that one solution may spend on all its games, computing or asleep, and the output that it may make. */
public class TimeBudget implements Allowance {

    private static final Text COMPUTED = new Text(
            "Not judged: the solution used up its {0} seconds of processor time",
            "풀이가 제한 시간(CPU 시간 {0}초)을 다 써서 판정하지 못했습니다");
    private static final Text SLEPT = new Text(
            "Not judged: the solution slept its {0} seconds away, at {1}",
            "풀이가 sleep으로 제한 시간 {0}초를 다 써서 판정하지 못했습니다: {1}");

    // Judging takes time in proportion, and a correct solution prints under a tenth of this.
    private static final long MOST_PRINTED = 10_000_000;
    private static final Text PRINTED = new Text(
            "Not judged: the solution printed over 10 million characters in all",
            "풀이가 모두 합쳐 1,000만 자 넘게 출력해서 판정하지 못했습니다");

    private final Duration total;

    private Duration spent = Duration.ZERO;
    private long printed;
    private Sleep sleep = Sleep.NONE;

    public TimeBudget(Duration total) {
        this.total = total;
    }

    /** The solution pays only for its own code, and not for the rest of what its JVM has computed. */
    Duration costOf(RunRecord outcome, Duration computed) {
        return outcome.spent();
    }

    @Override
    public synchronized void charge(Duration cost) {
        spent = spent.plus(cost);
    }

    synchronized void charge(RunRecord outcome, Duration computed) {
        charge(costOf(outcome, computed));
        for (RunRecord step : outcome.steps()) {
            sleep = sleep.plus(step.sleep());
            step.replies().forEach(reply -> printed += reply.out().length() + reply.err().length());
        }
    }

    @Override
    public synchronized Duration left() {
        requireSomeLeft();
        if (printed > MOST_PRINTED) {
            throw new NotJudged(PRINTED);
        }
        return total.minus(spent);
    }

    /** Once the time is used up, it throws {@link NotJudged} with what became of it. */
    synchronized void requireSomeLeft() {
        if (spent.compareTo(total) < 0) {
            return;
        }
        if (sleep.place().isPresent() && sleep.duration().compareTo(total.dividedBy(2)) > 0) {
            throw new NotJudged(SLEPT.with(total.toSeconds(), sleep.place().get().described()));
        }
        throw new NotJudged(COMPUTED.with(total.toSeconds()));
    }
}
