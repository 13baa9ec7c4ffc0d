package bridge.check.recording;

import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a solution did in the last step that a scenario reached. It also carries the steps before. */
public final class RunRecord implements Serializable {

    private static final long serialVersionUID = 1L;

    private final RunEnd stop;
    private final Reply[] replies;
    private final boolean drewNumbers;
    private final boolean redrewBridge;
    private final Location wrongRange;
    private final Location firstDraw;
    private final Location redraw;
    private final Sleep sleep;
    private final ArrayList<RunRecord> earlier = new ArrayList<>();

    private Duration spent = Duration.ZERO;
    private boolean leftThreads;
    private boolean jvmIsFull;
    private boolean leftFiles;
    private Finding refusal;
    private boolean recordsExceptions;
    private Location closedOutput;

    /** The outcome of a game that left no record. */
    public RunRecord(EndKind ending) {
        this(new RunEnd(ending), List.of(new Reply(0, "", "")), new ScriptedNumbers(""), Sleep.NONE);
    }

    public RunRecord(RunEnd stop, List<Reply> replies, ScriptedNumbers numbers, Sleep sleep) {
        this.stop = stop;
        this.replies = replies.toArray(new Reply[0]);
        this.drewNumbers = numbers.used;
        this.redrewBridge = numbers.redrawn;
        this.wrongRange = numbers.wrongRange;
        this.firstDraw = numbers.firstDraw;
        this.redraw = numbers.redraw;
        this.sleep = sleep;
    }

    public RunRecord after(List<RunRecord> steps) {
        earlier.addAll(steps);
        return this;
    }

    public RunRecord recordingExceptions(boolean recorded) {
        recordsExceptions = recorded;
        return this;
    }

    public RunRecord costing(Duration time, boolean threads) {
        spent = time;
        leftThreads = threads;
        return this;
    }

    public RunRecord leaving(boolean aFullJvm, boolean files) {
        jvmIsFull = aFullJvm;
        leftFiles = files;
        return this;
    }

    public RunRecord refused(Finding skip) {
        refusal = skip;
        return this;
    }

    public RunRecord losingOutputAfter(Location closing) {
        closedOutput = closing;
        return this;
    }

    /** Returns the code that closed standard output, if the game went on printing. */
    public Optional<Location> closedOutput() {
        return Optional.ofNullable(closedOutput);
    }

    /** Returns why nothing can be learnt from it, if the guard stopped a call. */
    public Optional<Finding> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Returns the outcome of each step that was begun, with this one last. */
    public List<RunRecord> steps() {
        List<RunRecord> steps = new ArrayList<>(earlier);
        steps.add(this);
        return steps;
    }

    /** Returns the time that the whole scenario spent computing or asleep. */
    public Duration spent() {
        return spent;
    }

    public Sleep sleep() {
        return sleep;
    }

    /** Returns the first place that asked {@code Randoms} for a range other than 0 to 1. */
    public Optional<Location> wrongRange() {
        return Optional.ofNullable(wrongRange);
    }

    /** A thread that the solution left running would print into the next game. */
    public boolean leavesJvmUsable() {
        return ending().leavesJvmUsable() && !leftThreads;
    }

    /** A JVM that earlier games have filled is no fault of this one. */
    public boolean needsANewJvm() {
        return jvmIsFull || !leavesJvmUsable();
    }

    public boolean leftFiles() {
        return leftFiles;
    }

    public RunEnd stop() {
        return stop;
    }

    public EndKind ending() {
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

    /** Tells whether its replies list the exceptions made. That must be asked for, and a JVM that dies keeps none. */
    public boolean recordsExceptions() {
        return recordsExceptions;
    }

    /** Returns the code that drew the bridge's first number, if the game was traced. */
    public Optional<Location> firstDraw() {
        return Optional.ofNullable(firstDraw);
    }

    /** Returns the code that first drew a number after a retry, if the game was traced. */
    public Optional<Location> redraw() {
        return Optional.ofNullable(redraw);
    }
}
