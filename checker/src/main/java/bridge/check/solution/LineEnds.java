package bridge.check.solution;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives a changed text the line ends of its file. */
final class LineEnds {
    private static final Pattern END = Pattern.compile("\r?\n");

    private LineEnds() {
    }

    static String allAs(String end, String text) {
        return END.matcher(text).replaceAll(end);
    }

    /** A line that the model has too keeps its end. Another gets that of the line which it replaces or follows. */
    static String asIn(String model, String text) {
        List<String> ends = END.matcher(model).results().map(MatchResult::group).collect(Collectors.toList());
        if (Set.copyOf(ends).size() < 2) {
            return allAs(ends.stream().findFirst().orElse("\n"), text);
        }
        return lineByLine(new LineDiff(allAs("\n", model), allAs("\n", text)), ends);
    }

    private static String lineByLine(LineDiff diff, List<String> ends) {
        List<String> lines = new ArrayList<>();
        Deque<String> ahead = new ArrayDeque<>(ends);
        String end = ends.get(0);
        for (String line : diff.lines) {
            end = endOf(line, end, ahead);
            lines.add(line.replace("\n", end));
        }
        return lines.stream().filter(line -> !line.startsWith("-")).map(line -> line.substring(1))
                .collect(Collectors.joining());
    }

    private static String endOf(String line, String lastEnd, Deque<String> ahead) {
        if (line.startsWith("+") || ahead.isEmpty()) {
            return lastEnd;
        }
        return ahead.remove();
    }
}

