package bridge.check.expectation;

import bridge.check.transcript.Diff;
import bridge.check.transcript.Hunk;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.Row;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The signs by which a {@link Hint} knows its mistake. */
final class HunkSigns {

    private static final Pattern DEBUG_PRINT = Pattern.compile(
            ".*(\\b[UD], [UD]\\b|@\\p{XDigit}{4,}|\\w ?= ?).*|[UD ]{3,}|((-?\\d++|true|false|null) ?)+");

    private HunkSigns() {
    }

    static boolean wentToStandardError(Hunk found, Diff diff) {
        return found.first.kind == Row.Kind.MISSING && !found.first.expected.isBlank()
                && diff.game.transcript().err().contains(found.first.expected);
    }

    static boolean lacksLineEnd(Hunk found, Diff diff) {
        return found.runsOn() || found.first.kind == Row.Kind.MISSING && diff.hunks.stream()
                .anyMatch(other -> other.runsOn() && other.first.printed.contains(found.first.expected));
    }

    /** The same text is missing in one place and extra in another, as often. */
    static boolean isMoved(Hunk found, Diff diff) {
        long missing = count(found, diff, Row.Kind.MISSING);
        return found.first.kind != Row.Kind.CHANGED && missing > 0 && missing == count(found, diff, Row.Kind.EXTRA);
    }

    static boolean swapsRows(Hunk found) {
        List<Row> rows = found.rows;
        return found.is(Row.Kind.CHANGED, LineKind.MAP) && rows.size() == 2 && found.changesFacts()
                && LineKind.factsIn(rows.get(0).expected).equals(LineKind.factsIn(rows.get(1).printed))
                && LineKind.factsIn(rows.get(1).expected).equals(LineKind.factsIn(rows.get(0).printed));
    }

    /** Where only facts are compared, a row with a sign that no map has counts as missing. */
    static boolean isARowInOtherSigns(Hunk found, Diff diff) {
        return found.is(Row.Kind.MISSING, LineKind.MAP) && rowsOf(found, diff)
                .anyMatch(row -> row.printed.matches("\\[.*\\|.*]") && LineKind.factsIn(row.printed).isEmpty());
    }

    static boolean changesFinalMapOnly(Hunk found, Diff diff) {
        return found.is(Row.Kind.CHANGED, LineKind.MAP) && diff.hunks.stream()
                .allMatch(other -> other.lineKind != LineKind.MAP || other.isInResult());
    }

    /** The maps were right until a retry, and after it one has more steps than were taken. */
    static boolean keepsEarlierAttempt(Hunk found, Diff diff) {
        return found.is(Row.Kind.CHANGED, LineKind.MAP) && diff.hunks.stream()
                .allMatch(other -> other.lineKind != LineKind.MAP || other.followsRetry())
                && found.first.printed.split("\\|").length > found.first.expected.split("\\|").length;
    }

    /** The solution goes to its result where ours asks about a retry, after a fall on the last step. */
    static boolean winsByFallingLast(Hunk found, Diff diff) {
        PlayedGame game = diff.game;
        boolean fellLast = game.script.lines().contains("Q") && !game.script.lines().contains("R")
                && game.script.size() == game.script.bridge().length() + 2;
        return fellLast && found.first.inputsRead > game.script.bridge().length()
                && game.transcript().result().stream().anyMatch(fact -> fact.endsWith("성공"));
    }

    static boolean statesOtherVerdict(Hunk found) {
        return found.is(Row.Kind.CHANGED, LineKind.VERDICT)
                && (found.changesFacts() || found.first.printed.matches(".*: ?(true|false|null|[A-Za-z]*)"));
    }

    static boolean differsInSpaces(Hunk found) {
        return found.first.kind == Row.Kind.CHANGED && !found.first.expected.isBlank()
                && Line.bare(found.first.expected).equals(Line.bare(found.first.printed));
    }

    static boolean isReworded(Hunk found) {
        if (found.first.kind == Row.Kind.CHANGED) {
            return !found.first.expected.isBlank() && found.lineKind == LineKind.of(found.first.printed)
                    || LineKind.of(found.first.printed) == LineKind.OTHER;
        }
        return false;
    }

    static boolean lacksWholeResult(Hunk found, Diff diff) {
        return found.first.kind == Row.Kind.MISSING && (found.lineKind.isOfResult() || found.isInResult())
                && rowsOf(found, diff).filter(row -> row.kind == Row.Kind.MISSING)
                .map(row -> LineKind.of(row.expected))
                .filter(lineKind -> lineKind == LineKind.VERDICT || lineKind == LineKind.COUNT)
                .count() == 2 && diff.game.isComplete();
    }

    static boolean readsWithoutAsking(Hunk found, Diff diff) {
        boolean reads = found.first.inputsRead < diff.game.outcome.typed();
        return found.first.kind == Row.Kind.MISSING && found.lineKind.isQuestion() && reads
                && rowsOf(found, diff).noneMatch(row -> row.kind == Row.Kind.EXTRA);
    }

    static boolean isRepeated(Hunk found, Diff diff) {
        return found.first.kind == Row.Kind.EXTRA && !found.first.printed.isBlank() && found.rows.stream()
                .allMatch(extra -> rowsOf(found, diff).anyMatch(
                        row -> row.kind != Row.Kind.EXTRA && row.kind != Row.Kind.TYPED
                                && row.printed.equals(extra.printed)));
    }

    static boolean showsResultEarly(Hunk found, Diff diff) {
        return found.first.kind == Row.Kind.EXTRA && found.lineKind.isOfResult() && diff.game.isComplete()
                && diff.game.script.line(found.first.inputsRead).matches("[RQ]");
    }

    static boolean refusesValidInput(Hunk found, Diff diff) {
        PlayedGame game = diff.game;
        int inputsRead = found.first.inputsRead;
        return found.is(Row.Kind.EXTRA, LineKind.ERROR) && inputsRead > 0 && !game.script.isBad(inputsRead - 1)
                && replaces(found, diff)
                && diff.hunks.stream().noneMatch(other -> other.lineKind == LineKind.MAP && other.changesFacts());
    }

    static boolean echoesInput(Hunk found, Diff diff) {
        return found.first.kind == Row.Kind.EXTRA && found.first.inputsRead > 0
                && found.first.printed.equals(diff.game.script.line(found.first.inputsRead - 1));
    }

    static boolean looksLikeDebugging(Hunk found) {
        return found.first.kind == Row.Kind.EXTRA && found.first.printed.length() < 200
                && DEBUG_PRINT.matcher(found.first.printed).matches();
    }

    /** An extra line may be the solution's own words for a line that is missing beside it. */
    static boolean replaces(Hunk found, Diff diff) {
        return rowsOf(found, diff).anyMatch(row -> row.kind == Row.Kind.MISSING);
    }

    private static long count(Hunk found, Diff diff, Row.Kind kind) {
        return diff.rows.stream()
                .filter(row -> row.kind == kind && !row.subject().isBlank())
                .filter(row -> row.subject().equals(found.first.subject()))
                .count();
    }

    /** Returns the rows between the same two inputs. */
    private static Stream<Row> rowsOf(Hunk found, Diff diff) {
        return diff.rows.stream().filter(row -> row.inputsRead == found.first.inputsRead);
    }

    /** The map shows a crossing, and where the result is due the solution asks whether to retry. */
    static boolean asksAfterAWin(Hunk found, Diff diff) {
        PlayedGame game = diff.game;
        int inputsRead = found.first.inputsRead;
        return inputsRead == game.script.size() && game.script.line(inputsRead - 1).matches("[UD]")
                && game.replyAt(inputsRead).anyMatch(line -> LineKind.of(line.text) == LineKind.RETRY_QUESTION)
                && game.replyAt(inputsRead).noneMatch(line -> LineKind.isMap(line.text) && line.text.contains("X"))
                && found.first.kind != Row.Kind.CHANGED;
    }

    /** The result is missing because the game is not over for the solution, which says nothing of how it prints. */
    static boolean asksInPlaceOfTheResult(Hunk found, Diff diff) {
        return found.first.kind == Row.Kind.MISSING && (found.lineKind.isOfResult() || found.isInResult())
                && diff.game.replyAt(found.first.inputsRead)
                .anyMatch(line -> LineKind.of(line.text).isQuestion());
    }
}
