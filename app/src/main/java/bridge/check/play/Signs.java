package bridge.check.play;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The patterns in a diff by which a {@link Cause} is known. */
final class Signs {

    private static final Pattern DEBUGGING = Pattern.compile(
            ".*(\\b[UD], [UD]\\b|@\\p{XDigit}{4,}|\\w ?= ?).*|[UD ]{3,}|((-?\\d++|true|false|null) ?)+");

    private Signs() {
    }

    static boolean wentToStandardError(Difference found) {
        return found.first.kind == Row.Kind.MISSING && !found.first.expected.isBlank()
                && found.diff.game.transcript().err().contains(found.first.expected);
    }

    static boolean lacksLineEnd(Difference found) {
        return found.runsOn() || found.first.kind == Row.Kind.MISSING && found.diff.differences.stream()
                .anyMatch(other -> other.runsOn() && other.first.printed.contains(found.first.expected));
    }

    /** The same text is missing in one place and extra in another, as often. */
    static boolean isMoved(Difference found) {
        long missing = count(found, Row.Kind.MISSING);
        return found.first.kind != Row.Kind.CHANGED && missing > 0 && missing == count(found, Row.Kind.EXTRA);
    }

    static boolean swapsRows(Difference found) {
        List<Row> rows = found.rows;
        return found.is(Row.Kind.CHANGED, Topic.MAP) && rows.size() == 2 && found.changesFacts()
                && Fact.allIn(rows.get(0).expected).equals(Fact.allIn(rows.get(1).printed))
                && Fact.allIn(rows.get(1).expected).equals(Fact.allIn(rows.get(0).printed));
    }

    static boolean changesFinalMapOnly(Difference found) {
        return found.is(Row.Kind.CHANGED, Topic.MAP) && found.diff.differences.stream()
                .allMatch(other -> other.topic != Topic.MAP || other.isInResult());
    }

    /** The maps were right until a retry, and after it one has more steps than were taken. */
    static boolean keepsEarlierAttempt(Difference found) {
        return found.is(Row.Kind.CHANGED, Topic.MAP) && followsRetry(found)
                && found.first.printed.split("\\|").length > found.first.expected.split("\\|").length
                && found.diff.differences.stream()
                .allMatch(other -> other.topic != Topic.MAP || !other.changesFacts() || followsRetry(other));
    }

    /** The solution goes to its result where ours asks about a retry, after a fall on the last step. */
    static boolean winsByFallingLast(Difference found) {
        Game game = found.diff.game;
        boolean fellLast = game.script.lines().contains("Q") && !game.script.lines().contains("R")
                && game.script.size() == game.script.bridge().length() + 2;
        return fellLast && found.first.typed > game.script.bridge().length()
                && game.transcript().result().stream().anyMatch(fact -> fact.endsWith("성공"));
    }

    static boolean statesOtherVerdict(Difference found) {
        return found.is(Row.Kind.CHANGED, Topic.VERDICT)
                && (found.changesFacts() || found.first.printed.matches(".*: ?(true|false|null|[A-Za-z]*)"));
    }

    static boolean differsInSpaces(Difference found) {
        return found.first.kind == Row.Kind.CHANGED && !found.first.expected.isBlank()
                && Likeness.bare(found.first.expected).equals(Likeness.bare(found.first.printed));
    }

    static boolean isReworded(Difference found) {
        if (found.first.kind == Row.Kind.CHANGED) {
            return !found.first.expected.isBlank() && found.topic == Topic.of(found.first.printed)
                    || Topic.of(found.first.printed) == Topic.OTHER;
        }
        return false;
    }

    static boolean lacksWholeResult(Difference found) {
        return found.first.kind == Row.Kind.MISSING && (found.topic.isOfResult() || found.isInResult())
                && rowsOf(found).filter(row -> row.kind == Row.Kind.MISSING)
                .map(row -> Topic.of(row.expected)).filter(topic -> topic == Topic.VERDICT || topic == Topic.COUNT)
                .count() == 2 && found.diff.game.isComplete();
    }

    static boolean readsWithoutAsking(Difference found) {
        boolean reads = found.first.typed < found.diff.game.outcome.typed();
        return found.first.kind == Row.Kind.MISSING && found.topic.isQuestion() && reads
                && rowsOf(found).noneMatch(row -> row.kind == Row.Kind.EXTRA);
    }

    static boolean isRepeated(Difference found) {
        return found.first.kind == Row.Kind.EXTRA && !found.first.printed.isBlank() && found.rows.stream()
                .allMatch(extra -> rowsOf(found).anyMatch(
                        row -> row.kind != Row.Kind.EXTRA && row.kind != Row.Kind.TYPED
                                && row.printed.equals(extra.printed)));
    }

    static boolean showsResultEarly(Difference found) {
        return found.first.kind == Row.Kind.EXTRA && found.topic.isOfResult() && found.diff.game.isComplete()
                && found.diff.game.script.line(found.first.typed).matches("[RQ]");
    }

    static boolean refusesValidInput(Difference found) {
        Game game = found.diff.game;
        int typed = found.first.typed;
        return found.is(Row.Kind.EXTRA, Topic.ERROR) && typed > 0 && !game.script.isBad(typed - 1) && replaces(found)
                && found.diff.differences.stream().noneMatch(other -> other.topic == Topic.MAP && other.changesFacts());
    }

    static boolean echoesInput(Difference found) {
        return found.first.kind == Row.Kind.EXTRA && found.first.typed > 0
                && found.first.printed.equals(found.diff.game.script.line(found.first.typed - 1));
    }

    static boolean looksLikeDebugging(Difference found) {
        return found.first.kind == Row.Kind.EXTRA && found.first.printed.length() < 200
                && DEBUGGING.matcher(found.first.printed).matches();
    }

    /** An extra line may be the solution's own words for a line that is missing beside it. */
    static boolean replaces(Difference found) {
        return rowsOf(found).anyMatch(row -> row.kind == Row.Kind.MISSING);
    }

    private static boolean followsRetry(Difference found) {
        return found.diff.game.script.lines().subList(0, found.first.typed).contains("R");
    }

    private static long count(Difference found, Row.Kind kind) {
        return found.diff.rows.stream()
                .filter(row -> row.kind == kind && !row.subject().isBlank())
                .filter(row -> row.subject().equals(found.first.subject()))
                .count();
    }

    /** Returns the rows between the same two inputs. */
    private static Stream<Row> rowsOf(Difference found) {
        return found.diff.rows.stream().filter(row -> row.typed == found.first.typed);
    }
}
