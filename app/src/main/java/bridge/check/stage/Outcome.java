package bridge.check.stage;

import java.io.Serializable;
import java.util.List;

/** What a solution did with a script. */
public final class Outcome implements Serializable {

    private static final long serialVersionUID = 1L;

    private final Stop stop;
    private final Reply[] replies;
    private final boolean drewNumbers;
    private final boolean redrewBridge;

    private boolean leftThreads;

    /** The outcome of a game that left no record. */
    public Outcome(Ending ending) {
        this(new Stop(ending), List.of(new Reply(0, "", "")), new ScriptedNumbers(""));
    }

    Outcome(Stop stop, List<Reply> replies, ScriptedNumbers numbers) {
        this.stop = stop;
        this.replies = replies.toArray(new Reply[0]);
        this.drewNumbers = numbers.wereUsed();
        this.redrewBridge = numbers.wereRedrawn();
    }

    Outcome withThreadsLeft(boolean left) {
        leftThreads = left;
        return this;
    }

    /** A thread that the solution left running would print into the next game. */
    public boolean leavesJvmUsable() {
        return ending().leavesJvmUsable() && !leftThreads;
    }

    public Stop stop() {
        return stop;
    }

    public Ending ending() {
        return stop.ending();
    }

    /** Returns the replies in order; of a very long game, only the last ones. */
    public List<Reply> replies() {
        return List.of(replies);
    }

    public int typed() {
        return replies[replies.length - 1].typed();
    }

    /** Tells whether the game read the whole script and then ended. */
    public boolean completes(Script script) {
        return ending().isOrderly() && typed() == script.size();
    }

    public boolean drewNumbers() {
        return drewNumbers;
    }

    public boolean redrewBridge() {
        return redrewBridge;
    }
}
