package bridge.check.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The record of one script being played: the lines handed out, the numbers drawn and the output, all bounded. */
final class Recorder {

    private static final int MAX_REPLY_BYTES = 64 * 1024;
    private static final int KEPT_REPLIES = 100;
    private static final int MAX_READS_AFTER_END = 1000;

    private final Script script;
    private final ScriptedNumbers numbers;
    private final Deque<Reply> replies = new ArrayDeque<>();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private volatile int typed;
    private int readsAfterEnd;

    Recorder(Script script) {
        this.script = script;
        this.numbers = new ScriptedNumbers(script.bridge());
    }

    int typed() {
        return typed;
    }

    synchronized int draw() {
        return numbers.next();
    }

    ByteArrayOutputStream out() {
        return out;
    }

    ByteArrayOutputStream err() {
        return err;
    }

    boolean isFlooded() {
        return out.size() + err.size() > MAX_REPLY_BYTES;
    }

    /** Returns why one more read must stop the game, if it must. */
    Optional<Ending> objectionToRead() {
        if (typed == script.size() && !script.endsInput()) {
            return Optional.of(Ending.WAITING);
        }
        if (readsAfterEnd > MAX_READS_AFTER_END) {
            return Optional.of(Ending.KEPT_READING);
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

    synchronized Outcome outcome(Stop stop) {
        closeReply();
        return new Outcome(stop, List.copyOf(replies), numbers);
    }

    private void prepareNumbers() {
        if (script.answersLength(typed)) {
            numbers.rewind();
        }
        if (script.line(typed).equals("R") && !script.isBad(typed)) {
            numbers.noteRetry();
        }
    }

    private void closeReply() {
        replies.add(new Reply(typed, out.toString(UTF_8), err.toString(UTF_8)));
        out.reset();
        err.reset();
        if (replies.size() > KEPT_REPLIES) {
            replies.remove();
        }
    }
}
