package bridge.check.play;

import bridge.check.stage.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The output of a game, to be read with more or less strictness. */
final class Transcript {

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

    List<Line> facts(Set<Fact> facts) {
        return replies.stream()
                .flatMap(reply -> reply.shown().lines().flatMap(text -> factsIn(text, reply.typed(), facts)))
                .collect(Collectors.toList());
    }

    private static Stream<Line> factsIn(String text, int typed, Set<Fact> facts) {
        return facts.stream().flatMap(fact -> fact.in(text, typed));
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
