package bridge.terminal;

import bridge.text.Failure;
import bridge.text.Text;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Locale;

/** The ways in which the standard streams can end a command. */
final class Failures {

    private static final Text LONG_LINE = new Text(
            "An input line is longer than the limit of {0} characters.",
            "입력 한 줄이 최대 길이인 {0}자를 넘었습니다.");
    private static final Text UNREADABLE = new Text(
            "The input cannot be read: {0}",
            "입력을 읽을 수 없습니다: {0}");
    private static final Text UNWRITABLE = new Text(
            "The output cannot be written: {0}",
            "출력을 쓸 수 없습니다: {0}");

    private Failures() {
    }

    static RuntimeException lineLongerThan(int limit) {
        return new Failure(LONG_LINE.with(String.format(Locale.ROOT, "%,d", limit)));
    }

    static RuntimeException unreadableInput(IOException cause) {
        return new Failure(UNREADABLE.with(cause.getMessage()));
    }

    /** A pipe whose reader has left, as {@code head} does, needs no message. Only a pipe has no position. */
    static RuntimeException unwritableOutput(FileOutputStream out, IOException cause) {
        try {
            out.getChannel().position();
            return new Failure(UNWRITABLE.with(cause.getMessage()));
        } catch (IOException isPipe) {
            return new Failure();
        }
    }
}
