package bridge.check.transcript;

import bridge.check.finding.Location;
import bridge.check.recording.EndKind;
import bridge.check.recording.Reply;
import bridge.check.solution.LiteralFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A recorded dialogue set against the expected one, input by input. */
public final class Diff {

    // The work of explaining grows with both, and a solution can print tens of thousands of lines.
    private static final int MOST_LINES_OF_A_REPLY = 60;
    private static final int MOST_HUNKS = 100;

    public final PlayedGame game;
    public final List<Row> rows = new ArrayList<>();
    /** It leaves out nearly all that only follow from the two games having gone different ways. */
    public final List<Hunk> hunks = new ArrayList<>();
    public boolean endingExplained;

    private int partsAt = Integer.MAX_VALUE;
    private boolean partsBeforeAnyDifference;

    private Diff(PlayedGame game, List<Line> expected, List<Line> printed, UnaryOperator<Row> judged) {
        this.game = game;
        for (Reply reply : game.outcome.replies()) {
            addTypedLine(reply.typed());
            List<Line> wanted = at(reply.typed(), expected);
            List<Line> got = at(reply.typed(), printed);
            noteIfParted(reply.typed(), wanted, got);
            wanted.removeIf(line -> !line.isCompared());
            Alignment.of(wanted, got).stream().map(judged).forEach(rows::add);
        }
        dropWhatACrashCutOff();
        collectHunks();
    }

    public static Diff of(PlayedGame game, List<Line> expected, List<Line> printed) {
        return new Diff(game, expected, printed, UnaryOperator.identity());
    }

    /** For lines that must be among those printed, whatever else is. */
    public static Diff allowingExtra(PlayedGame game, List<Line> expected, List<Line> printed) {
        return new Diff(game, expected, printed, Diff::excusedIfExtra);
    }

    /** For a fault that is in how the game ended, not in a line. */
    public static Diff ofEnding(PlayedGame game) {
        return allowingExtra(game, List.of(), game.transcript().shownLines());
    }

    /** For a game that breaks off at another line in each run. */
    public static Diff ofEndingAlone(PlayedGame game) {
        Diff diff = ofEnding(game);
        diff.rows.clear();
        return diff;
    }

    /** Tells whether the game ended incorrectly, other than as a mere result of having gone another way. */
    public boolean showsEnding() {
        return !game.isComplete() && (partsAt >= game.outcome.typed() || hunks.isEmpty());
    }

    /** Marks the differences that are gone once the solution is repaired. */
    public void explainWhatIsNotIn(Diff repaired) {
        hunks.forEach(hunk -> hunk.explained = repaired.hunks.stream().noneMatch(hunk::isTheSameAs));
        endingExplained = repaired.game.isComplete() || repaired.game.outcome.typed() > game.outcome.typed()
                || game.loopsAtTheEndOfInput() && !repaired.game.loopsAtTheEndOfInput();
    }

    public void explainAll() {
        hunks.forEach(hunk -> hunk.explained = true);
        endingExplained = true;
    }

    public boolean isPartlyExplained() {
        return endingExplained && !game.isComplete() || hunks.stream().anyMatch(hunk -> hunk.explained);
    }

    /** Returns the code that printed a row. For a missing row, it is where the program was by then. */
    private Optional<Location> placeOf(int at) {
        Row row = rows.get(at);
        if (row.kind == Row.Kind.MISSING && game.script.isBad(row.inputsRead - 1)) {
            return game.placeOfRead(row.inputsRead - 1);
        }
        return rows.stream().skip(at).flatMap(next -> next.place.stream()).findFirst()
                .or(() -> game.outcome.stop().location())
                .or(this::lastPlace);
    }

    /** Tells whether a difference comes after the two games went different ways, so that it suggests no hint. */
    public boolean followsTheParting(Hunk hunk) {
        return hunk.first.inputsRead > partsAt;
    }

    private boolean mapsHoldUntilRetry() {
        return hunks.stream().filter(hunk -> hunk.lineKind == LineKind.MAP && hunk.changesFacts())
                .allMatch(Hunk::followsRetry);
    }

    /** Numbers drawn after a retry make the opposite bridge. If that one is played, O and X change places. */
    public boolean showsAnotherBridgeAt(Hunk hunk) {
        return game.outcome.redrewBridge() && hunk.swapsOnlyMarks() && mapsHoldUntilRetry();
    }

    /** Returns the literal behind a typo, or else the code that was running. */
    public List<Location> placesOf(Hunk hunk, LiteralFinder sources) {
        if (showsAnotherBridgeAt(hunk)) {
            return game.callerOfRedraw().stream().collect(Collectors.toList());
        }
        List<Location> places = new ArrayList<>(hunk.literals(sources));
        if (places.isEmpty() || hunk.lineKind == LineKind.MAP || hunk.lineKind == LineKind.ERROR) {
            placeOf(hunk.start).filter(print -> places.stream().map(Location::fileAndLine)
                    .noneMatch(print.fileAndLine()::equals)).ifPresent(places::add);
        }
        return places;
    }

    public Optional<Location> lastPlace() {
        return rows.stream().flatMap(row -> row.place.stream()).reduce((earlier, later) -> later);
    }

    private void addTypedLine(int inputsRead) {
        if (inputsRead > 0) {
            Line line = new Line(TypedLines.shown(game.script.line(inputsRead - 1)), inputsRead,
                    game.placeOfRead(inputsRead - 1));
            rows.add(new Row(Row.Kind.TYPED, "", line));
        }
    }

    // From here on the solution asks other questions than our game, so the typed lines no longer fit it.
    private void noteIfParted(int inputsRead, List<Line> wanted, List<Line> got) {
        boolean refused = !game.script.isBad(inputsRead - 1)
                && got.stream().anyMatch(line -> LineKind.ERROR.isStatedIn(line.text));
        boolean turnsOff = nextStep(wanted) != LineKind.OTHER && nextStep(got) != LineKind.OTHER
                && nextStep(wanted) != nextStep(got);
        if (inputsRead < partsAt && (refused || turnsOff || wanted.stream().anyMatch(ErrorLine::is))) {
            partsAt = inputsRead;
            compareNextSteps(wanted, got);
        }
    }

    // Where only facts are compared and these agree so far, the other question is the first thing that went wrong.
    private void compareNextSteps(List<Line> wanted, List<Line> got) {
        partsBeforeAnyDifference = rows.stream().noneMatch(Row::differs)
                && Line.keysOf(wanted).equals(Line.keysOf(got));
        if (partsBeforeAnyDifference) {
            Stream.of(wanted, got).forEach(lines -> lines.replaceAll(Diff::comparedIfNextStep));
        }
    }

    private static Line comparedIfNextStep(Line line) {
        if (nextStep(List.of(line)) == LineKind.OTHER) {
            return line;
        }
        return line.withKey(line.text);
    }

    private static LineKind nextStep(List<Line> lines) {
        LineKind next = LineKind.OTHER;
        for (Line line : lines) {
            if (LineKind.of(line.text).isQuestion() || LineKind.of(line.text) == LineKind.HEADING) {
                next = LineKind.of(line.text);
            }
        }
        return next;
    }

    private void dropWhatACrashCutOff() {
        EndKind ending = game.outcome.ending();
        boolean cutOff = !ending.isOrderly() && ending != EndKind.WAITING;
        while (cutOff && !rows.isEmpty() && rows.get(rows.size() - 1).kind == Row.Kind.MISSING) {
            rows.remove(rows.size() - 1);
        }
    }

    private void collectHunks() {
        int at = 0;
        int lastShown = lastShownReply();
        while (at < rows.size() && rows.get(at).inputsRead <= lastShown && hunks.size() < MOST_HUNKS) {
            at += collect(at);
        }
        if (hunks.stream().anyMatch(found -> found.lineKind == LineKind.MAP && found.changesFacts()
                && !followsTheParting(found))) {
            hunks.removeIf(found -> found.first.inputsRead == partsAt && !found.is(Row.Kind.CHANGED, LineKind.MAP));
        }
    }

    // A question at the wrong moment may be only that, so the first wrong fact after it is shown too.
    private int lastShownReply() {
        if (!partsBeforeAnyDifference) {
            return partsAt;
        }
        return rows.stream().filter(row -> row.differs() && row.inputsRead > partsAt)
                .mapToInt(row -> row.inputsRead).findFirst().orElse(partsAt);
    }

    /** Returns how many rows it took. */
    private int collect(int at) {
        if (!rows.get(at).differs()) {
            return 1;
        }
        Hunk hunk = new Hunk(game, rows, at);
        hunks.add(hunk);
        return hunk.rows.size();
    }

    private static Row excusedIfExtra(Row row) {
        if (row.kind == Row.Kind.EXTRA) {
            return new Row(Row.Kind.SAME, "", new Line(row.printed, row.inputsRead, row.place));
        }
        return row;
    }

    private static List<Line> at(int inputsRead, List<Line> lines) {
        return lines.stream().filter(line -> line.inputsRead == inputsRead).limit(MOST_LINES_OF_A_REPLY)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
