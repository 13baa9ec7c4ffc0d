package bridge.check.harness;

import bridge.check.finding.Location;
import bridge.check.recording.EndKind;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.MadeException;
import bridge.check.recording.Reply;
import bridge.check.recording.RunEnd;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Script;
import bridge.check.recording.ScriptedNumbers;
import bridge.check.recording.Sleep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The record of one step of a scenario: the lines handed out, the numbers drawn and the output, all bounded. */
final class StepRecorder {

    private static final int MAX_REPLY_BYTES = 64 * 1024;
    private static final int MAX_GAME_BYTES = 512 * 1024;
    private static final int LONGEST_KEPT_WHOLE = 1000;
    private static final int KEPT_OF_LONGER = 100;
    private static final int MAX_READS_AFTER_END = 1000;
    private static final int MAX_EXCEPTIONS_OF_A_REPLY = 20;

    final EntryPoint entryPoint;
    final Captured out = new Captured();
    final Captured err = new Captured();

    private final Script script;
    private final ScriptedNumbers numbers;
    private final Deque<Reply> replies = new ArrayDeque<>();

    private final List<MadeException> exceptions = new ArrayList<>();
    private int typed;
    private volatile int keptBytes;
    private int readsAfterEnd;
    private Location read;
    private Sleep sleep = Sleep.NONE;

    StepRecorder(EntryPoint entryPoint, Script script) {
        this.entryPoint = entryPoint;
        this.script = script;
        this.numbers = new ScriptedNumbers(script.bridge());
    }

    synchronized int draw() {
        if (entryPoint == EntryPoint.GAME_TEST) {
            return numbers.nextOfMock();
        }
        return numbers.next();
    }

    synchronized void noteException(Supplier<MadeException> made) {
        if (exceptions.size() < MAX_EXCEPTIONS_OF_A_REPLY && script.size() <= LONGEST_KEPT_WHOLE) {
            exceptions.add(made.get());
        }
    }

    synchronized void noteDraw(Supplier<Location> draw) {
        if (numbers.drewFirst()) {
            numbers.firstDraw = draw.get();
        }
        if (numbers.redrawn && numbers.redraw == null) {
            numbers.redraw = draw.get();
        }
    }

    synchronized void noteWrongRange(Supplier<Location> draw) {
        if (numbers.wrongRange == null) {
            numbers.wrongRange = draw.get();
        }
    }

    synchronized void noteSleep(Sleep more) {
        sleep = sleep.plus(more);
    }

    boolean isFlooded() {
        return out.size() + err.size() > MAX_REPLY_BYTES || printedBytes() > MAX_GAME_BYTES;
    }

    /** Of a very long game, where only the last replies are kept, it counts just the current one. */
    int printedBytes() {
        return keptBytes + out.size() + err.size();
    }

    /** Notes where the solution reads, and returns why that read must stop the game, if it must. */
    synchronized Optional<EndKind> beginRead(Location place) {
        read = place;
        if (typed == script.size() && !script.endsInput()) {
            return Optional.of(EndKind.WAITING);
        }
        if (readsAfterEnd > MAX_READS_AFTER_END) {
            return Optional.of(EndKind.KEPT_READING);
        }
        return Optional.empty();
    }

    synchronized Optional<String> nextLine() {
        if (typed == script.size()) {
            readsAfterEnd++;
            return Optional.empty();
        }
        closeReply();
        prepareNumbers();
        return Optional.of(script.line(typed++));
    }

    /** Hands out all that is left in one piece. */
    synchronized Optional<String> allLines() {
        Optional<String> lines = nextLine();
        while (typed < script.size()) {
            lines = Optional.of(lines.orElseThrow() + "\n" + nextLine().orElseThrow());
        }
        return lines;
    }

    synchronized RunRecord outcome(RunEnd stop) {
        closeReply();
        return new RunRecord(stop, List.copyOf(replies), numbers, sleep);
    }

    private void prepareNumbers() {
        if (script.answersLength(typed) && entryPoint != EntryPoint.GAME_TEST) {
            numbers.rewind();
        }
        if (script.line(typed).equals("R") && !script.isBad(typed)) {
            numbers.noteRetry();
        }
    }

    private void closeReply() {
        if (script.size() <= LONGEST_KEPT_WHOLE) {
            keptBytes = printedBytes();
        }
        replies.add(new Reply(typed, out.drain(), err.drain(), read, exceptions));
        read = null;
        exceptions.clear();
        if (script.size() > LONGEST_KEPT_WHOLE && replies.size() > KEPT_OF_LONGER) {
            replies.remove();
        }
    }
}
