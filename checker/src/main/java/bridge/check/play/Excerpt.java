package bridge.check.play;

import bridge.check.result.Location;
import bridge.check.source.SourceSearch;
import bridge.text.Language;
import bridge.text.Text;
import bridge.text.Visible;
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
    private static final int MOST_HUNKS = 12;
    private static final int MOST_ROWS = 5;
    private static final Text GAP = Text.literal("            ...");
    private static final Text PLACE = new Text("  at        {0}", "  위치      {0}");
    private static final int LONGEST_LINE = 120;
    private static final Text SAME = Text.literal("            {0}");
    private static final Text TYPED = new Text("> typed     {0}", "> 입력      {0}");
    // The first character tells a line that should be there (-) from one that should not (+).
    private static final Text MISSING = new Text("- missing   {0}", "- 누락      {0}");
    private static final Text EXTRA = new Text("+ extra     {0}", "+ 불필요    {0}");
    private static final Text EXPECTED = new Text("- expected  {0}", "- 기대 출력 {0}");
    private static final Text PRINTED = new Text("+ printed   {0}", "+ 실제 출력 {0}");
    private static final Text BLANK_LINE = new Text("(empty line)", "(빈 줄)");
    private static final Map<Row.Kind, Text> LABELS =
            Map.of(Row.Kind.SAME, SAME, Row.Kind.TYPED, TYPED, Row.Kind.MISSING, MISSING, Row.Kind.EXTRA, EXTRA);
    private static final Text GAME = new Text("  game      bridge {0}, typed {1}", "  게임      다리 {0}, 입력 {1}");
    private static final Text HERE = new Text("It happens here", "바로 이 지점입니다");
    private static final Text READ = new Text("  read at   {0}", "  입력 위치 {0}");
    private static final Text CAUSE = new Text("  cause     {0}", "  원인      {0}");
    private static final Text ENDING = new Text("! ending    {0}", "! 결과      {0}");

    final List<Text> lines = new ArrayList<>();
    final List<Location> places = new ArrayList<>();

    private final SourceSearch sources;
    private final boolean citesPrints;
    private final Set<Object> seen = new HashSet<>();

    /** Where the cause is known, it stands in for the places that merely printed. */
    Excerpt(SourceSearch sources, Text headline, List<Diff> diffs, Optional<Cause> cause) {
        this.sources = sources;
        lines.add(headline);
        this.citesPrints = cause.isEmpty();
        List<Location> causes = cause.map(found -> found.places).orElse(List.of());
        causes.stream().filter(place -> seen.add(place.fileAndLine())).forEach(places::add);
        List<Location> distinct = List.copyOf(places);
        diffs.forEach(this::add);
        distinct.forEach(place -> lines.add(CAUSE.with(place.described())));
    }

    /** Returns a whole game, with nothing left out. */
    static List<Text> whole(Diff diff) {
        List<Text> lines = new ArrayList<>(List.of(headingOf(diff.game)));
        diff.rows.forEach(row -> lines.addAll(written(List.of(row))));
        if (!diff.game.isComplete()) {
            lines.add(ENDING.with(Headline.ofEnding(diff.game)));
        }
        return lines;
    }

    /** Adds what a game shows that no earlier one did. */
    private void add(Diff diff) {
        NavigableMap<Integer, List<Text>> shown = new TreeMap<>();
        diff.hunks.stream().filter(this::isNew).limit(MOST_HUNKS).forEach(found -> show(found, shown));
        if (diff.showsEnding() && seen.add(diff.game.outcome.ending()) || shown.isEmpty() && lines.size() == 1) {
            showEnding(diff, shown);
        }
        if (!shown.isEmpty()) {
            lines.add(headingOf(diff.game));
            addWithGaps(shown);
        }
    }

    // The same typo shows in the line for a win and in the line for a loss.
    private boolean isNew(Hunk hunk) {
        if (!seen.add(hunk.kind())) {
            return false;
        }
        return hunk.first.kind != Row.Kind.CHANGED || hunk.lineKind == LineKind.MAP
                || seen.add(List.of(hunk.lineKind, describedPlaces(hunk)));
    }

    private List<String> describedPlaces(Hunk hunk) {
        return hunk.places(sources).stream()
                .map(place -> place.described().in(Language.ENGLISH))
                .collect(Collectors.toList());
    }

    private void show(Hunk hunk, Map<Integer, List<Text>> shown) {
        int end = hunk.start + hunk.rows.size();
        showContext(hunk.diff.rows, hunk.start, shown);
        IntStream.range(hunk.start, end).forEach(at -> shown.put(at, List.of()));
        List<Text> text = written(hunk.rows.subList(0, Math.min(MOST_ROWS, hunk.rows.size())));
        cite(placesOf(hunk), text);
        shown.put(hunk.start, text);
        if (end < hunk.diff.rows.size() && hunk.diff.rows.get(end).kind == Row.Kind.SAME) {
            shown.putIfAbsent(end, written(hunk.diff.rows.subList(end, end + 1)));
        }
    }

    private List<Location> placesOf(Hunk hunk) {
        if (citesPrints) {
            return hunk.places(sources);
        }
        return List.of();
    }

    private void showEnding(Diff diff, Map<Integer, List<Text>> shown) {
        showContext(diff.rows, diff.rows.size(), shown);
        List<Text> text = new ArrayList<>(List.of(ENDING.with(endingOf(diff.game))));
        Optional<Location> place = diff.game.outcome.stop().location()
                .or(() -> diff.game.outcome.sleep().place())
                .or(diff::lastPlace)
                .or(() -> sources.methodOf("Application", "main"));
        cite(place.stream().filter(at -> citesPrints || !diff.game.outcome.ending().isOrderly())
                .filter(at -> !seen.contains(at.fileAndLine())).collect(Collectors.toList()), text);
        citeTheRead(diff.game, text);
        shown.put(diff.rows.size(), text);
    }

    // The loop that asks again belongs around the read, which may be far from where the game ended.
    private void citeTheRead(PlayedGame game, List<Text> text) {
        int last = game.outcome.typed() - 1;
        if (citesPrints && game.script.isBad(last)) {
            game.placeOfRead(last).filter(place -> !seen.contains(place.fileAndLine()))
                    .ifPresent(place -> text.add(READ.with(place.described())));
        }
    }

    // The headline may have said how already.
    private Text endingOf(PlayedGame game) {
        Text ending = Headline.ofEnding(game);
        if (game.outcome.ending().isOrderly()) {
            return Headline.ENDS;
        }
        if (lines.get(0).in(Language.ENGLISH).contains(ending.in(Language.ENGLISH))) {
            return HERE;
        }
        return ending;
    }

    /** Shows the last input before a row, and the few rows just before it. */
    private static void showContext(List<Row> rows, int before, Map<Integer, List<Text>> shown) {
        for (int at = before - 1; at >= 0; at--) {
            boolean isTyped = rows.get(at).kind == Row.Kind.TYPED;
            if (isTyped || at >= before - CONTEXT && !rows.get(at).differs()) {
                shown.putIfAbsent(at, written(rows.subList(at, at + 1)));
            }
            if (isTyped) {
                return;
            }
        }
    }

    private void cite(List<Location> found, List<Text> text) {
        found.forEach(place -> text.add(PLACE.with(place.described())));
        found.stream().filter(place -> seen.add(place.fileAndLine())).forEach(places::add);
    }

    private void addWithGaps(NavigableMap<Integer, List<Text>> shown) {
        shown.forEach((at, text) -> {
            if (at > shown.firstKey() && !shown.containsKey(at - 1)) {
                lines.add(GAP);
            }
            lines.addAll(text);
        });
    }

    private static Text headingOf(PlayedGame game) {
        return GAME.with(game.script.bridge(), TypedLines.of(game.script));
    }

    /** The rows must be of one kind. Changed ones come as all that was expected, and then all that was printed. */
    private static List<Text> written(List<Row> rows) {
        List<Text> lines = new ArrayList<>();
        if (rows.get(0).kind != Row.Kind.CHANGED) {
            rows.forEach(row -> lines.add(LABELS.get(row.kind).with(shown(textOf(row)))));
            return lines;
        }
        rows.forEach(row -> lines.add(EXPECTED.with(changed(row.expected, row))));
        rows.forEach(row -> lines.add(PRINTED.with(changed(row.printed, row))));
        return lines;
    }

    private static String textOf(Row row) {
        if (row.kind == Row.Kind.MISSING) {
            return row.expected;
        }
        return row.printed;
    }

    // Where only white space differs, it is made visible.
    private static Text changed(String line, Row row) {
        if (row.expected.replaceAll("\\s", "").equals(row.printed.replaceAll("\\s", ""))) {
            return Text.literal(Visible.shortened(line, LONGEST_LINE).replace(' ', '·'));
        }
        return shown(line);
    }

    private static Text shown(String line) {
        if (line.isBlank()) {
            return BLANK_LINE;
        }
        return Text.literal(Visible.shortened(line.stripTrailing(), LONGEST_LINE));
    }
}
