package bridge.check.expectation;

import bridge.check.transcript.Diff;
import bridge.check.transcript.Hunk;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.Row;
import bridge.text.Text;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The hint for each common mistake, with the sign in a hunk by which it is known. The first that fits is given. A
 * wrong hint is worse than none, so a hint claims no more than its sign shows.
 */
enum Hint {
    STANDARD_ERROR(HunkSigns::wentToStandardError,
            "A line of the game goes to System.err. Print it with System.out.",
            "게임의 문구가 System.err로 출력됩니다. System.out으로 출력해주세요."),
    NO_LINE_END(HunkSigns::lacksLineEnd,
            "Two lines run together. End the first with println or \\n.",
            "두 줄이 이어서 출력됩니다. 앞 줄을 println이나 \\n으로 끝내주세요."),
    NO_LAST_LINE_END((found, diff) -> found.first.kind == Row.Kind.CHANGED
            && found.first.expected.equals(found.first.printed + "\n"),
            "The last line has no line ending. Print it with println.",
            "마지막 줄 끝에 줄바꿈이 없습니다. println으로 출력해주세요."),
    BLANK_LINE((found, diff) -> found.first.kind != Row.Kind.CHANGED && found.first.subject().isBlank(),
            "An empty line follows the welcome, the length and each map, and nothing else.",
            "빈 줄은 시작 문구, 다리 길이 입력, 각 지도 다음에만 한 줄씩 들어갑니다."),
    OUT_OF_ORDER(HunkSigns::isMoved,
            "A line comes at the wrong moment. Move the call that prints it.",
            "출력 순서가 다릅니다. 그 줄을 출력하는 호출의 위치를 옮겨주세요."),
    COLOR((found, diff) -> found.first.printed.contains("\033["),
            "Colour codes count as output. Leave them out.",
            "색상 코드도 출력에 포함됩니다. 빼주세요."),
    DECOMPOSED((found, diff) -> found.first.differsOnlyInComposition(), GameHints.DECOMPOSED),
    ROWS_SWAPPED((found, diff) -> HunkSigns.swapsRows(found),
            "The rows are swapped. The row of U comes first.",
            "위아래 줄이 뒤바뀌었습니다. U 칸의 줄을 먼저 출력해야 합니다."),
    REDRAWN((found, diff) -> diff.showsAnotherBridgeAt(found),
            "The bridge is made again on retry. Keep the first one.",
            "재시도할 때 다리를 새로 만듭니다. 처음 만든 다리를 그대로 써야 합니다."),
    KEPT_ON_RETRY(HunkSigns::keepsEarlierAttempt,
            "The position or the map is kept on retry. Both must go back to the start.",
            "재시도할 때 위치나 지도가 그대로 남아 있습니다. 둘 다 처음으로 되돌려야 합니다."),
    MAP_LAYOUT((found, diff) -> found.is(Row.Kind.CHANGED, LineKind.MAP) && !found.changesFacts()
            || HunkSigns.isARowInOtherSigns(found, diff),
            "A row is \"[ \", the cells joined by \" | \", and \" ]\". A cell is O, X or one space.",
            "한 줄은 \"[ \"로 시작해 칸 사이에 \" | \"를 넣고 \" ]\"로 끝납니다. 칸은 O, X, 공백 한 칸 중 하나입니다."),
    FINAL_MAP(HunkSigns::changesFinalMapOnly,
            "The final map must be the same as the map after the last move.",
            "최종 결과의 지도는 마지막으로 이동한 뒤의 지도와 같아야 합니다."),
    MAP_CONTENT((found, diff) -> found.is(Row.Kind.CHANGED, LineKind.MAP),
            "A map shows each move of the current attempt, in the row that was chosen: O if it held, and X if not.",
            "지도에는 이번 시도의 모든 이동을 고른 쪽 줄에 표시합니다. 건넜으면 O, 떨어졌으면 X입니다."),
    WIN_BY_POSITION(HunkSigns::winsByFallingLast,
            "Reaching the last step is a win only if that cell holds.",
            "마지막 칸에 도착했더라도 그 칸을 건널 수 있어야 성공입니다."),
    COUNT((found, diff) -> found.is(Row.Kind.CHANGED, LineKind.COUNT) && found.changesFacts(),
            "The count is 1 for the first attempt, and grows by 1 with each R.",
            "시도 횟수는 첫 시도가 1이고, R을 입력할 때마다 1씩 늘어납니다."),
    VERDICT((found, diff) -> HunkSigns.statesOtherVerdict(found),
            "The verdict is success after crossing and failure after Q, in the assignment's words.",
            "게임 성공 여부는 끝까지 건넜으면 성공, Q로 끝냈으면 실패로 출력합니다."),
    SPACING((found, diff) -> HunkSigns.differsInSpaces(found),
            "Only the spaces differ in a printed line. Copy the line from the assignment.",
            "출력 문구의 띄어쓰기가 다릅니다. 과제의 문구를 그대로 복사해주세요."),
    WORDING((found, diff) -> HunkSigns.isReworded(found),
            "The wording differs, and it is compared letter by letter. Copy the line from the assignment.",
            "문구가 다릅니다. 한 글자씩 비교하므로 과제의 문구를 그대로 복사해주세요."),
    ASKS_AFTER_WIN(HunkSigns::asksAfterAWin,
            "After the last step the game asks R or Q. Ask that only after a fall; a crossing ends with the result.",
            "다리를 다 건넜는데도 재시도 여부를 묻습니다. 떨어졌을 때만 묻고, 다 건너면 최종 결과로 끝내주세요."),
    GOES_ON(HunkSigns::asksInPlaceOfTheResult,
            "The game is over, but the solution asks another question. Look at the condition that ends it.",
            "게임이 끝났는데도 입력을 더 받으려고 합니다. 게임을 끝내는 조건을 확인해주세요."),
    NO_WELCOME((found, diff) -> found.is(Row.Kind.MISSING, LineKind.WELCOME),
            "Print the welcome line once, before the first question.",
            "첫 질문 전에 게임 시작 문구를 한 번 출력해주세요."),
    NO_RESULT(HunkSigns::lacksWholeResult,
            "Print the final result whenever the game ends: after a win, and after Q too.",
            "다리를 다 건넜을 때와 Q로 끝냈을 때 모두 최종 결과를 출력해주세요."),
    NO_FINAL_MAP((found, diff) -> found.is(Row.Kind.MISSING, LineKind.MAP) && found.isInResult(),
            "The final result shows the last map again, under its heading.",
            "최종 게임 결과 아래에 마지막 지도를 한 번 더 출력해야 합니다."),
    NO_MAP((found, diff) -> found.is(Row.Kind.MISSING, LineKind.MAP),
            "Print the map after every move, including a fall and the last step.",
            "떨어졌을 때와 마지막 칸을 포함해 이동할 때마다 지도를 출력해주세요."),
    NO_RESULT_LINE((found, diff) -> found.first.kind == Row.Kind.MISSING && found.lineKind.isOfResult()
            && diff.game.isComplete(),
            "The final result has four parts: the heading, the map, the verdict and the count.",
            "최종 결과에는 제목, 지도, 게임 성공 여부, 시도 횟수가 모두 있어야 합니다."),
    NO_QUESTION(HunkSigns::readsWithoutAsking,
            "Print the question before each read.",
            "입력을 받기 전에는 매번 안내 문구를 출력해주세요."),
    WELCOME_AGAIN((found, diff) -> found.is(Row.Kind.EXTRA, LineKind.WELCOME) && found.first.inputsRead > 0,
            "The welcome line belongs at the very start only.",
            "게임 시작 문구는 맨 처음에만 출력합니다."),
    REPEATED(HunkSigns::isRepeated,
            "A line is printed twice. Look for a second call, or for a print in both the caller and the method.",
            "같은 줄이 두 번 출력됩니다. 두 번 호출하거나, 호출하는 쪽과 메서드 양쪽에서 출력하는지 확인해주세요."),
    EARLY_RESULT(HunkSigns::showsResultEarly,
            "Print the final result only once the game is over, not after each fall.",
            "최종 결과는 떨어질 때마다가 아니라 게임이 끝났을 때만 출력합니다."),
    REFUSED(HunkSigns::refusesValidInput,
            "A valid answer gets an error. Look at its validation, and at which question reads it.",
            "올바른 입력에 에러를 출력합니다. 검증 조건이 맞는지, 입력을 받는 순서가 어긋나지 않았는지 확인해주세요."),
    ECHO(HunkSigns::echoesInput,
            "The game prints the input back. In the assignment's examples, those lines are what the player types.",
            "입력을 다시 출력하고 있습니다. 과제 예시에 보이는 그 줄은 플레이어가 입력한 값입니다."),
    DEBUGGING((found, diff) -> HunkSigns.looksLikeDebugging(found),
            "The output has what looks like a print left from debugging. Remove it.",
            "디버깅용 출력이 남아 있는 것 같습니다. 지워주세요."),
    UNASKED((found, diff) -> found.is(Row.Kind.EXTRA, LineKind.OTHER) && !HunkSigns.replaces(found, diff),
            "The game prints a line that the assignment's output does not have. Remove the print.",
            "과제에 없는 줄을 출력합니다. 그 줄을 출력하는 코드를 지워주세요.");

    private final BiPredicate<Hunk, Diff> sign;
    final Text text;

    Hint(BiPredicate<Hunk, Diff> sign, String english, String korean) {
        this(sign, new Text(english, korean));
    }

    Hint(BiPredicate<Hunk, Diff> sign, Text text) {
        this.sign = sign;
        this.text = text;
    }

    static Optional<Hint> of(Hunk hunk, Diff diff) {
        return Stream.of(values()).filter(hint -> hint.sign.test(hunk, diff)).findFirst();
    }
}
