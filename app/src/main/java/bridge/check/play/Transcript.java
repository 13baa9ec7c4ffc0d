package bridge.check.play;

import bridge.check.stage.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The output of a game, to be read with more or less strictness. */
final class Transcript {

    private static final String RESULT_HEADING = "최종";

    private final List<Reply> replies;

    Transcript(List<Reply> replies) {
        this.replies = replies;
    }

    /** Returns every line of standard output with its ending, as a pipe would get it. */
    List<Line> exactLines() {
        List<Line> lines = new ArrayList<>();
        for (Reply reply : replies) {
            for (String piece : reply.out().split("(?<=\n)")) {
                append(lines, piece, reply.typed());
            }
        }
        return lines;
    }

    /** Returns the lines, blank ones and trailing spaces aside. */
    List<Line> lines() {
        return exactLines().stream()
                .filter(line -> !line.text.isBlank())
                .map(line -> new Line(line.text.stripTrailing(), line.text.stripTrailing(), line.typed))
                .collect(Collectors.toList());
    }

    /** Returns the lines that state any fact. */
    List<Line> facts() {
        return stating(Fact.values());
    }

    /** Returns the facts under the heading of the final result, which must follow the last input. */
    List<String> result() {
        String ending = replies.get(replies.size() - 1).out();
        int heading = ending.lastIndexOf(RESULT_HEADING);
        if (heading < 0) {
            return List.of();
        }
        return keysOf(new Transcript(List.of(new Reply(0, ending.substring(heading), ""))).facts());
    }

    /** Returns the lines that state any of the given facts. */
    List<Line> stating(Fact... facts) {
        return replies.stream()
                .flatMap(reply -> reply.shown().lines()
                        .flatMap(text -> Stream.of(facts).flatMap(fact -> fact.in(text, reply.typed()))))
                .collect(Collectors.toList());
    }

    private static List<String> keysOf(List<Line> lines) {
        return lines.stream().map(line -> line.key).collect(Collectors.toList());
    }

    // A question printed without a line ending runs on into the next reply.
    private static void append(List<Line> lines, String piece, int typed) {
        String text = piece;
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).text.endsWith("\n")) {
            text = lines.remove(lines.size() - 1).text + piece;
        }
        if (!text.isEmpty()) {
            lines.add(new Line(text, text, typed));
        }
    }
}
