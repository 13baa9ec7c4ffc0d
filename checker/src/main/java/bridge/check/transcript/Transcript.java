package bridge.check.transcript;

import bridge.check.finding.Location;
import bridge.check.recording.EndKind;
import bridge.check.recording.Reply;
import bridge.check.recording.RunRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The output of a game, to be read with more or less strictness. */
public final class Transcript {

    public static final String RESULT_HEADING = "최종";

    // A game that prints without end has failed long before, and every reading would go through all of it.
    private static final int MOST_LINES_OF_A_FLOOD = 1000;

    private final List<Reply> replies;
    private final int mostLines;
    // Hundreds of games are held against the facts of one.
    private List<Line> facts;

    Transcript(List<Reply> replies) {
        this(replies, Integer.MAX_VALUE);
    }

    private Transcript(List<Reply> replies, int mostLines) {
        this.replies = replies;
        this.mostLines = mostLines;
    }

    static Transcript of(RunRecord outcome) {
        if (outcome.ending() == EndKind.FLOODED) {
            return new Transcript(outcome.replies(), MOST_LINES_OF_A_FLOOD);
        }
        return new Transcript(outcome.replies());
    }

    /** Returns every line of standard output with its ending, as a pipe would get it. */
    public List<Line> exactLines() {
        List<Line> lines = new ArrayList<>();
        for (Reply reply : replies) {
            split(reply.out(), reply.typed(), reply::placeOfOut).forEach(line -> append(lines, line));
        }
        return lines;
    }

    /** Returns the lines of standard output, blank ones and trailing spaces aside. */
    public List<Line> lines() {
        return tidied(exactLines());
    }

    /** Returns what a player sees, on either stream. There the player's Enter ends a line. */
    public List<Line> shownLines() {
        List<Line> lines = new ArrayList<>();
        for (Reply reply : replies) {
            lines.addAll(split(reply.err(), reply.typed(), reply::placeOfErr));
            lines.addAll(split(reply.out(), reply.typed(), reply::placeOfOut));
        }
        return tidied(lines);
    }

    /** Returns the lines shown, to be compared only by the facts that they state. */
    public List<Line> facts() {
        if (facts == null) {
            facts = shownLines().stream().map(line -> line.withKey(String.join("", LineKind.factsIn(line.text))))
                    .collect(Collectors.toUnmodifiableList());
        }
        return facts;
    }

    /** Returns the facts under the heading of the final result, which must follow the last input. */
    public List<String> result() {
        String ending = replies.get(replies.size() - 1).out();
        int heading = ending.lastIndexOf(RESULT_HEADING);
        if (heading < 0) {
            return List.of();
        }
        return LineKind.factsIn(ending.substring(heading));
    }

    public String out() {
        return replies.stream().map(Reply::out).collect(Collectors.joining());
    }

    public String err() {
        return replies.stream().map(Reply::err).collect(Collectors.joining());
    }

    private List<Line> split(String text, int inputsRead, IntFunction<Optional<Location>> placeOfLine) {
        List<Line> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length() && lines.size() < mostLines) {
            int end = endOfLine(text, start);
            lines.add(new Line(text.substring(start, end), inputsRead, placeOfLine.apply(lines.size())));
            start = end;
        }
        return lines;
    }

    private static int endOfLine(String text, int start) {
        int newline = text.indexOf('\n', start);
        if (newline < 0) {
            return text.length();
        }
        return newline + 1;
    }

    // A question printed without a line ending runs on into the next reply.
    private static void append(List<Line> lines, Line next) {
        int last = lines.size() - 1;
        if (last >= 0 && !lines.get(last).text.endsWith("\n")) {
            lines.set(last, lines.get(last).withText(lines.get(last).text + next.text));
            return;
        }
        lines.add(next);
    }

    private static List<Line> tidied(List<Line> lines) {
        return lines.stream()
                .filter(line -> !line.text.isBlank())
                .map(line -> line.withText(line.text.stripTrailing()))
                .collect(Collectors.toList());
    }
}
