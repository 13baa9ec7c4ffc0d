package bridge.check.expectation;

import bridge.check.recording.EndKind;
import bridge.check.transcript.Diff;
import bridge.check.transcript.Hunk;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.Row;
import bridge.text.Text;
import java.util.List;
import java.util.Map;

/** Names, in one line, what went wrong in a game. */
public final class Headline {

    private static final Map<EndKind, Text> OF_ENDING = Map.of(
            EndKind.CRASHED, new Text("Crashes with {0}", "예외로 중단됩니다: {0}"),
            EndKind.OVERFLOWED, new Text("Overflows the stack", "스택 오버플로가 발생합니다"),
            EndKind.OUT_OF_MEMORY, new Text("Runs out of memory (128 MB)", "메모리(128 MB)가 부족합니다"),
            EndKind.FLOODED, new Text("Prints without end, or over 64 KB at once", "끝없이 출력하거나 한 번에 64 KB 넘게 출력합니다"),
            EndKind.KEPT_READING, new Text("Keeps asking after the end of input", "입력이 끝났는데도 계속 묻습니다"),
            EndKind.STUCK, new Text("Neither reads nor ends for 3 seconds", "3초 동안 입력도 받지 않고 끝나지도 않습니다"),
            EndKind.ASLEEP,
            new Text("Sleeps or waits for 3 seconds with no read", "3초 동안 입력을 받지 않고 멈춰 있습니다(sleep 또는 대기)"),
            EndKind.DIED, new Text("Kills the JVM", "JVM이 강제로 종료됩니다"),
            EndKind.WAITING, new Text("Asks for more when the game is over", "게임이 끝났는데 입력을 더 받습니다"));
    private static final Map<Row.Kind, Text> OF_ROW = Map.of(
            Row.Kind.CHANGED, new Text("Prints a wrong line", "출력이 다릅니다"),
            Row.Kind.MISSING, new Text("Leaves out a line", "빠진 출력이 있습니다"),
            Row.Kind.EXTRA, new Text("Prints a line too many", "과제에 없는 출력이 있습니다"));
    private static final Text EMPTY_LINES = new Text("The empty lines differ", "빈 줄이 예시와 다릅니다");
    private static final Text SEVERAL = new Text("The output differs in several ways", "출력이 여러 곳에서 다릅니다");
    private static final Text ENDS_EARLY = new Text("Ends before the game is over", "게임이 끝나기 전에 종료됩니다");
    private static final Text NO_RESULT = new Text("Ends without the final result", "최종 게임 결과 없이 종료됩니다");
    private static final Text ENDS = new Text("Ends after the last input", "마지막 입력을 받은 뒤 종료됩니다");
    private static final Text UNREAD = new Text(
            "The program ends, and has read only {0} of the {1} typed lines",
            "입력 {1}줄 중 {0}줄만 읽고 프로그램이 끝납니다");
    private static final Text LATE = new Text("Reads an answer before it prints the question", "질문을 출력하기 전에 입력을 받습니다");
    private static final Text UNSCRIPTED = new Text("Does not use the course's random numbers", "과제의 난수 생성기를 쓰지 않습니다");

    private Headline() {
    }

    static Text of(Diff diff) {
        if (diff.game.ignoresRandoms()) {
            return UNSCRIPTED;
        }
        if (diff.game.asksOnlyAfterReading()) {
            return LATE;
        }
        if (diff.showsEnding() || diff.hunks.isEmpty()) {
            return ofEnding(diff.game);
        }
        return ofHunks(diff.hunks);
    }

    private static Text ofHunks(List<Hunk> hunks) {
        if (hunks.stream().allMatch(found -> found.first.subject().isBlank())) {
            return EMPTY_LINES;
        }
        if (hunks.stream().map(found -> found.first.kind).distinct().count() > 1) {
            return SEVERAL;
        }
        return OF_ROW.get(hunks.get(0).first.kind);
    }

    /** Returns what the last line of a game's excerpt says. */
    public static Text atTheEnd(PlayedGame game) {
        if (game.outcome.ending().isOrderly() && !game.isComplete()) {
            return UNREAD.with(game.outcome.typed(), game.script.size());
        }
        return ofEnding(game);
    }

    public static Text ofEnding(PlayedGame game) {
        if (OF_ENDING.containsKey(game.outcome.ending())) {
            return OF_ENDING.get(game.outcome.ending()).with(game.outcome.stop().exception());
        }
        if (!game.isComplete()) {
            return ENDS_EARLY;
        }
        return ofCompleteGame(game);
    }

    private static Text ofCompleteGame(PlayedGame game) {
        if (game.transcript().result().isEmpty()) {
            return NO_RESULT;
        }
        return ENDS;
    }
}
