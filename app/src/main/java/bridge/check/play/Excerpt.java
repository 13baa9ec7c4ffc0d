package bridge.check.play;

import bridge.check.result.Location;
import bridge.check.source.SourceSearch;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parts of failed games that a report shows: each distinct difference once, with its context and its place. */
final class Excerpt {

    private static final int CONTEXT = 2;
    private static final int MOST_DIFFERENCES = 12;
    private static final int MOST_ROWS = 5;
    private static final Text GAME = new Text("  game      bridge {0}, typed {1}", "  게임      다리 {0}, 입력 {1}");
    private static final Text ENDING = new Text("! ending    {0}", "! 결과      {0}");

    final List<Text> lines = new ArrayList<>();
    final List<Location> places = new ArrayList<>();

    private final SourceSearch sources;
    private final Set<Object> seen = new HashSet<>();

    Excerpt(SourceSearch sources) {
        this.sources = sources;
    }

    /** Returns a whole game, with nothing left out. */
    static List<Text> whole(Diff diff) {
        List<Text> lines = new ArrayList<>(List.of(headingOf(diff.game)));
        diff.rows.forEach(row -> lines.addAll(RowText.of(List.of(row))));
        if (!diff.game.isComplete()) {
            lines.add(ENDING.with(Symptoms.ofEnding(diff.game)));
        }
        return lines;
    }

    /** Adds what a game shows that no earlier one did. */
    void add(Diff diff) {
        NavigableMap<Integer, List<Text>> shown = new TreeMap<>();
        diff.differences.stream().filter(this::isNew).limit(MOST_DIFFERENCES).forEach(found -> show(found, shown));
        if (diff.showsEnding() && seen.add(diff.game.outcome.ending()) || shown.isEmpty() && lines.isEmpty()) {
            showEnding(diff, shown);
        }
        if (!shown.isEmpty()) {
            lines.add(headingOf(diff.game));
            addWithGaps(shown);
        }
    }

    // The same typo shows in the line for a win and in the line for a loss.
    private boolean isNew(Difference difference) {
        if (!seen.add(difference.kind())) {
            return false;
        }
        return difference.first.kind != Row.Kind.CHANGED || difference.topic == Topic.MAP
                || seen.add(List.of(difference.topic, describedPlaces(difference)));
    }

    private List<String> describedPlaces(Difference difference) {
        return difference.places(sources).stream()
                .map(place -> place.described().in(Language.ENGLISH))
                .collect(Collectors.toList());
    }

    private void show(Difference difference, Map<Integer, List<Text>> shown) {
        int end = difference.start + difference.rows.size();
        showContext(difference.diff.rows, difference.start, shown);
        IntStream.range(difference.start, end).forEach(at -> shown.put(at, List.of()));
        List<Text> text = RowText.of(difference.rows.subList(0, Math.min(MOST_ROWS, difference.rows.size())));
        cite(difference.places(sources), text);
        shown.put(difference.start, text);
        if (end < difference.diff.rows.size() && difference.diff.rows.get(end).kind == Row.Kind.SAME) {
            shown.putIfAbsent(end, RowText.of(difference.diff.rows.subList(end, end + 1)));
        }
    }

    private void showEnding(Diff diff, Map<Integer, List<Text>> shown) {
        showContext(diff.rows, diff.rows.size(), shown);
        List<Text> text = new ArrayList<>(List.of(ENDING.with(Symptoms.ofEnding(diff.game))));
        Optional<Location> place = diff.game.outcome.stop().location()
                .or(() -> diff.game.outcome.sleep().place())
                .or(diff::lastPlace)
                .or(() -> sources.methodOf("Application", "main"));
        cite(place.stream().collect(Collectors.toList()), text);
        shown.put(diff.rows.size(), text);
    }

    /** Shows the last input before a row, and the few rows just before it. */
    private static void showContext(List<Row> rows, int before, Map<Integer, List<Text>> shown) {
        for (int at = before - 1; at >= 0; at--) {
            boolean isTyped = rows.get(at).kind == Row.Kind.TYPED;
            if (isTyped || at >= before - CONTEXT && !rows.get(at).differs()) {
                shown.putIfAbsent(at, RowText.of(rows.subList(at, at + 1)));
            }
            if (isTyped) {
                return;
            }
        }
    }

    private void cite(List<Location> found, List<Text> text) {
        found.forEach(place -> text.add(RowText.PLACE.with(place.described())));
        found.stream().filter(place -> seen.add(place.fileAndLine())).forEach(places::add);
    }

    private void addWithGaps(NavigableMap<Integer, List<Text>> shown) {
        shown.forEach((at, text) -> {
            if (at > shown.firstKey() && !shown.containsKey(at - 1)) {
                lines.add(RowText.GAP);
            }
            lines.addAll(text);
        });
    }

    private static Text headingOf(Game game) {
        return GAME.with(game.script.bridge(), TypedLines.of(game.script));
    }
}
