package bridge.check.play;

import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The hint for each common mistake, with the sign in a hunk by which it is known. The first that fits is given. A
 * wrong hint is worse than none, so a hint claims no more than its sign shows.
 */
enum Hint {
    STANDARD_ERROR(Hint::wentToStandardError,
            "That text goes to System.err. Print it with System.out.",
            "이 문구가 System.err로 출력됩니다. System.out으로 출력해주세요."),
    NO_LINE_END(Hint::lacksLineEnd,
            "Two lines run together. End the first with println or \\n.",
            "두 줄이 이어서 출력됩니다. 앞 줄을 println이나 \\n으로 끝내주세요."),
    NO_LAST_LINE_END(found -> found.first.kind == Row.Kind.CHANGED
            && found.first.expected.equals(found.first.printed + "\n"),
            "The last line has no line ending. Print it with println.",
            "마지막 줄 끝에 줄바꿈이 없습니다. println으로 출력해주세요."),
    BLANK_LINE(found -> found.first.kind != Row.Kind.CHANGED && found.first.subject().isBlank(),
            "An empty line follows the welcome, the length and each map, and nothing else.",
            "빈 줄은 시작 문구, 다리 길이 입력, 각 지도 다음에만 한 줄씩 들어갑니다."),
    OUT_OF_ORDER(Hint::isMoved,
            "A line comes at the wrong moment. Move the call that prints it.",
            "출력 순서가 다릅니다. 그 줄을 출력하는 호출의 위치를 옮겨주세요."),
    COLOR(found -> found.first.printed.contains("\033["),
            "Colour codes count as output. Leave them out.",
            "색상 코드도 출력에 포함됩니다. 빼주세요."),
    ROWS_SWAPPED(Hint::swapsRows,
            "The rows are swapped. The row of U comes first.",
            "위아래 줄이 뒤바뀌었습니다. U 칸의 줄을 먼저 출력해야 합니다."),
    REDRAWN(Hunk::showsAnotherBridge,
            "The bridge is made again on retry. Keep the first one.",
            "재시도할 때 다리를 새로 만듭니다. 처음 만든 다리를 그대로 써야 합니다."),
    KEPT_ON_RETRY(Hint::keepsEarlierAttempt,
            "The position or the map is kept on retry. Both must go back to the start.",
            "재시도할 때 위치나 지도가 그대로 남아 있습니다. 둘 다 처음으로 되돌려야 합니다."),
    MAP_LAYOUT(found -> found.is(Row.Kind.CHANGED, LineKind.MAP) && !found.changesFacts(),
            "A row is \"[ \", the cells joined by \" | \", and \" ]\". A cell is O, X or one space.",
            "한 줄은 \"[ \"로 시작해 칸 사이에 \" | \"를 넣고 \" ]\"로 끝납니다. 칸은 O, X, 공백 한 칸 중 하나입니다."),
    FINAL_MAP(Hint::changesFinalMapOnly,
            "The final map must be the same as the map after the last move.",
            "최종 결과의 지도는 마지막으로 이동한 뒤의 지도와 같아야 합니다."),
    MAP_CONTENT(found -> found.is(Row.Kind.CHANGED, LineKind.MAP),
            "A map shows each move of this attempt, in the row that was chosen: O if it held, and X if not.",
            "지도에는 이번 시도의 모든 이동을 고른 쪽 줄에 표시합니다. 건넜으면 O, 떨어졌으면 X입니다."),
    WIN_BY_POSITION(Hint::winsByFallingLast,
            "Reaching the last step is a win only if that cell holds.",
            "마지막 칸에 도착했더라도 그 칸을 건널 수 있어야 성공입니다."),
    COUNT(found -> found.is(Row.Kind.CHANGED, LineKind.COUNT) && found.changesFacts(),
            "The count is 1 for the first attempt, and grows by 1 with each R.",
            "시도 횟수는 첫 시도가 1이고, R을 입력할 때마다 1씩 늘어납니다."),
    VERDICT(Hint::statesOtherVerdict,
            "The verdict is success after crossing and failure after Q, in the assignment's words.",
            "게임 성공 여부는 끝까지 건넜으면 성공, Q로 끝냈으면 실패로 출력합니다."),
    SPACING(Hint::differsInSpaces,
            "Only the spaces differ. Copy the line from the assignment.",
            "띄어쓰기만 다릅니다. 과제의 문구를 그대로 복사해주세요."),
    WORDING(Hint::isReworded,
            "The wording differs, and it is compared letter by letter. Copy the line from the assignment.",
            "문구가 다릅니다. 한 글자씩 비교하므로 과제의 문구를 그대로 복사해주세요."),
    NO_WELCOME(found -> found.is(Row.Kind.MISSING, LineKind.WELCOME),
            "Print the welcome line once, before the first question.",
            "첫 질문 전에 게임 시작 문구를 한 번 출력해주세요."),
    NO_RESULT(Hint::lacksWholeResult,
            "Print the final result whenever the game ends: after a win, and after Q too.",
            "다리를 다 건넜을 때와 Q로 끝냈을 때 모두 최종 결과를 출력해주세요."),
    NO_FINAL_MAP(found -> found.is(Row.Kind.MISSING, LineKind.MAP) && found.isInResult(),
            "The final result shows the last map again, under its heading.",
            "최종 게임 결과 아래에 마지막 지도를 한 번 더 출력해야 합니다."),
    NO_MAP(found -> found.is(Row.Kind.MISSING, LineKind.MAP),
            "Print the map after every move, including a fall and the last step.",
            "떨어졌을 때와 마지막 칸을 포함해 이동할 때마다 지도를 출력해주세요."),
    NO_RESULT_LINE(found -> found.first.kind == Row.Kind.MISSING && found.lineKind.isOfResult()
            && found.diff.game.isComplete(),
            "The final result has four parts: the heading, the map, the verdict and the count.",
            "최종 결과에는 제목, 지도, 게임 성공 여부, 시도 횟수가 모두 있어야 합니다."),
    NO_QUESTION(Hint::readsWithoutAsking,
            "Print the question before each read.",
            "입력을 받기 전에 매번 질문을 출력해주세요."),
    WELCOME_AGAIN(found -> found.is(Row.Kind.EXTRA, LineKind.WELCOME) && found.first.inputsRead > 0,
            "The welcome line belongs at the very start only.",
            "게임 시작 문구는 맨 처음에만 출력합니다."),
    REPEATED(Hint::isRepeated,
            "A line is printed twice. Look for a second call, or for a print in both the caller and the method.",
            "같은 줄이 두 번 출력됩니다. 두 번 호출하거나, 호출하는 쪽과 메서드 양쪽에서 출력하는지 확인해주세요."),
    EARLY_RESULT(Hint::showsResultEarly,
            "Print the final result only once the game is over, not after each fall.",
            "최종 결과는 떨어질 때마다가 아니라 게임이 끝났을 때만 출력합니다."),
    REFUSED(Hint::refusesValidInput,
            "A valid answer gets an error. Look at its validation, and at which question reads it.",
            "올바른 입력에 에러를 출력합니다. 그 입력을 검증하는 코드와, 어느 질문에서 읽는지를 확인해주세요."),
    ECHO(Hint::echoesInput,
            "This prints the input back. In the assignment's examples, those lines are what the player types.",
            "입력을 다시 출력하고 있습니다. 과제 예시에 보이는 그 줄은 플레이어가 입력한 값입니다."),
    DEBUGGING(Hint::looksLikeDebugging,
            "This looks like a print left from debugging. Remove it.",
            "디버깅용 출력이 남아 있는 것 같습니다. 지워주세요."),
    UNASKED(found -> found.is(Row.Kind.EXTRA, LineKind.OTHER) && !replaces(found),
            "The assignment's output has no such line. Remove the print.",
            "과제의 출력에는 없는 줄입니다. 출력을 지워주세요.");

    private static final Pattern DEBUG_PRINT = Pattern.compile(
            ".*(\\b[UD], [UD]\\b|@\\p{XDigit}{4,}|\\w ?= ?).*|[UD ]{3,}|((-?\\d++|true|false|null) ?)+");
    static final Text EMPTY_MAIN = new Text(
            "main neither prints nor reads yet. Start the game from it.",
            "main이 아직 아무것도 출력하거나 입력받지 않습니다. main에서 게임을 시작해주세요.");
    private static final Text NO_RANDOMS = new Text(
            "Randoms.pickNumberInRange was never called. Make the bridge with BridgeRandomNumberGenerator.",
            "Randoms.pickNumberInRange를 한 번도 호출하지 않았습니다. BridgeRandomNumberGenerator로 다리를 만들어주세요.");

    private final Predicate<Hunk> sign;
    private final Text text;

    Hint(Predicate<Hunk> sign, String english, String korean) {
        this.sign = sign;
        this.text = new Text(english, korean);
    }

    // On another bridge than ours, the maps and the result say nothing.
    static List<Text> hintsFor(Diff diff) {
        if (diff.game.doesNothing()) {
            return List.of(EMPTY_MAIN);
        }
        if (diff.game.ignoresRandoms()) {
            return List.of(NO_RANDOMS);
        }
        return hintsForPlay(diff);
    }

    private static List<Text> hintsForPlay(Diff diff) {
        if (runsOutAfterRetry(diff)) {
            return List.of(KEPT_ON_RETRY.text);
        }
        return hintsForHunks(diff);
    }

    /** All was well until a retry, and then the bridge is at its end too soon. */
    private static boolean runsOutAfterRetry(Diff diff) {
        PlayedGame game = diff.game;
        List<String> read = game.script.lines().subList(0, game.outcome.typed());
        int movesSinceRetry = read.size() - read.lastIndexOf("R") - 1;
        boolean runsOut = game.outcome.stop().exception().contains("IndexOutOfBounds")
                || !game.isComplete() && game.transcript().result().stream().anyMatch(fact -> fact.endsWith("성공"));
        return runsOut && read.contains("R") && movesSinceRetry > 0 && movesSinceRetry < game.script.bridge().length()
                && diff.hunks.stream().allMatch(Hunk::followsRetry);
    }

    static List<Text> hintsForHunks(Diff diff) {
        return diff.hunks.stream().filter(found -> !found.explained)
                .filter(found -> !followsFromARefusal(found) && !diff.followsTheParting(found))
                .flatMap(found -> of(found).stream()).distinct().map(hint -> hint.text)
                .collect(Collectors.toList());
    }

    // Once a valid answer is refused, what should have followed it is missing as a matter of course.
    private static boolean followsFromARefusal(Hunk found) {
        return !refusesValidInput(found) && found.diff.hunks.stream()
                .anyMatch(other -> other.first.inputsRead == found.first.inputsRead && refusesValidInput(other));
    }

    private static Optional<Hint> of(Hunk hunk) {
        return Stream.of(values()).filter(hint -> hint.sign.test(hunk)).findFirst();
    }

    private static boolean wentToStandardError(Hunk found) {
        return found.first.kind == Row.Kind.MISSING && !found.first.expected.isBlank()
                && found.diff.game.transcript().err().contains(found.first.expected);
    }

    private static boolean lacksLineEnd(Hunk found) {
        return found.runsOn() || found.first.kind == Row.Kind.MISSING && found.diff.hunks.stream()
                .anyMatch(other -> other.runsOn() && other.first.printed.contains(found.first.expected));
    }

    /** The same text is missing in one place and extra in another, as often. */
    private static boolean isMoved(Hunk found) {
        long missing = count(found, Row.Kind.MISSING);
        return found.first.kind != Row.Kind.CHANGED && missing > 0 && missing == count(found, Row.Kind.EXTRA);
    }

    private static boolean swapsRows(Hunk found) {
        List<Row> rows = found.rows;
        return found.is(Row.Kind.CHANGED, LineKind.MAP) && rows.size() == 2 && found.changesFacts()
                && LineKind.factsIn(rows.get(0).expected).equals(LineKind.factsIn(rows.get(1).printed))
                && LineKind.factsIn(rows.get(1).expected).equals(LineKind.factsIn(rows.get(0).printed));
    }

    private static boolean changesFinalMapOnly(Hunk found) {
        return found.is(Row.Kind.CHANGED, LineKind.MAP) && found.diff.hunks.stream()
                .allMatch(other -> other.lineKind != LineKind.MAP || other.isInResult());
    }

    /** The maps were right until a retry, and after it one has more steps than were taken. */
    private static boolean keepsEarlierAttempt(Hunk found) {
        return found.is(Row.Kind.CHANGED, LineKind.MAP) && found.followsRetry() && found.diff.mapsHoldUntilRetry()
                && found.first.printed.split("\\|").length > found.first.expected.split("\\|").length;
    }

    /** The solution goes to its result where ours asks about a retry, after a fall on the last step. */
    private static boolean winsByFallingLast(Hunk found) {
        PlayedGame game = found.diff.game;
        boolean fellLast = game.script.lines().contains("Q") && !game.script.lines().contains("R")
                && game.script.size() == game.script.bridge().length() + 2;
        return fellLast && found.first.inputsRead > game.script.bridge().length()
                && game.transcript().result().stream().anyMatch(fact -> fact.endsWith("성공"));
    }

    private static boolean statesOtherVerdict(Hunk found) {
        return found.is(Row.Kind.CHANGED, LineKind.VERDICT)
                && (found.changesFacts() || found.first.printed.matches(".*: ?(true|false|null|[A-Za-z]*)"));
    }

    private static boolean differsInSpaces(Hunk found) {
        return found.first.kind == Row.Kind.CHANGED && !found.first.expected.isBlank()
                && Line.bare(found.first.expected).equals(Line.bare(found.first.printed));
    }

    private static boolean isReworded(Hunk found) {
        if (found.first.kind == Row.Kind.CHANGED) {
            return !found.first.expected.isBlank() && found.lineKind == LineKind.of(found.first.printed)
                    || LineKind.of(found.first.printed) == LineKind.OTHER;
        }
        return false;
    }

    private static boolean lacksWholeResult(Hunk found) {
        return found.first.kind == Row.Kind.MISSING && (found.lineKind.isOfResult() || found.isInResult())
                && rowsOf(found).filter(row -> row.kind == Row.Kind.MISSING)
                .map(row -> LineKind.of(row.expected))
                .filter(lineKind -> lineKind == LineKind.VERDICT || lineKind == LineKind.COUNT)
                .count() == 2 && found.diff.game.isComplete();
    }

    private static boolean readsWithoutAsking(Hunk found) {
        boolean reads = found.first.inputsRead < found.diff.game.outcome.typed();
        return found.first.kind == Row.Kind.MISSING && found.lineKind.isQuestion() && reads
                && rowsOf(found).noneMatch(row -> row.kind == Row.Kind.EXTRA);
    }

    private static boolean isRepeated(Hunk found) {
        return found.first.kind == Row.Kind.EXTRA && !found.first.printed.isBlank() && found.rows.stream()
                .allMatch(extra -> rowsOf(found).anyMatch(
                        row -> row.kind != Row.Kind.EXTRA && row.kind != Row.Kind.TYPED
                                && row.printed.equals(extra.printed)));
    }

    private static boolean showsResultEarly(Hunk found) {
        return found.first.kind == Row.Kind.EXTRA && found.lineKind.isOfResult() && found.diff.game.isComplete()
                && found.diff.game.script.line(found.first.inputsRead).matches("[RQ]");
    }

    private static boolean refusesValidInput(Hunk found) {
        PlayedGame game = found.diff.game;
        int inputsRead = found.first.inputsRead;
        return found.is(Row.Kind.EXTRA, LineKind.ERROR) && inputsRead > 0 && !game.script.isBad(inputsRead - 1)
                && replaces(found)
                && found.diff.hunks.stream().noneMatch(other -> other.lineKind == LineKind.MAP && other.changesFacts());
    }

    private static boolean echoesInput(Hunk found) {
        return found.first.kind == Row.Kind.EXTRA && found.first.inputsRead > 0
                && found.first.printed.equals(found.diff.game.script.line(found.first.inputsRead - 1));
    }

    private static boolean looksLikeDebugging(Hunk found) {
        return found.first.kind == Row.Kind.EXTRA && found.first.printed.length() < 200
                && DEBUG_PRINT.matcher(found.first.printed).matches();
    }

    /** An extra line may be the solution's own words for a line that is missing beside it. */
    private static boolean replaces(Hunk found) {
        return rowsOf(found).anyMatch(row -> row.kind == Row.Kind.MISSING);
    }

    private static long count(Hunk found, Row.Kind kind) {
        return found.diff.rows.stream()
                .filter(row -> row.kind == kind && !row.subject().isBlank())
                .filter(row -> row.subject().equals(found.first.subject()))
                .count();
    }

    /** Returns the rows between the same two inputs. */
    private static Stream<Row> rowsOf(Hunk found) {
        return found.diff.rows.stream().filter(row -> row.inputsRead == found.first.inputsRead);
    }
}
