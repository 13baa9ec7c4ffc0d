package bridge.check.expectation;

import bridge.check.transcript.Diff;
import bridge.check.transcript.Hunk;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Chooses the hints for a whole game: which of its differences say something, and which only follow from others. */
public final class GameHints {

    public static final Text EMPTY_MAIN = new Text(
            "main neither prints nor reads yet. Start the game from it.",
            "main이 아직 아무것도 출력하거나 입력받지 않습니다. main에서 게임을 시작해주세요.");
    public static final Text DECOMPOSED = new Text(
            "The two lines look the same, but the printed one has its Hangul as separate letters (Unicode NFD), as text"
                    + " copied on a Mac can. Delete the text in your source, and type it again.",
            "두 줄은 똑같아 보이지만, 출력된 한글은 자모가 분리되어 있습니다(유니코드 NFD). 맥에서 복사한 글자에서 흔한"
                    + " 일입니다. 소스의 문구를 지우고 직접 다시 입력해주세요.");
    private static final Text NO_RANDOMS = new Text(
            "Randoms.pickNumberInRange was never called. Make the bridge with BridgeRandomNumberGenerator.",
            "Randoms.pickNumberInRange를 한 번도 호출하지 않았습니다. BridgeRandomNumberGenerator로 다리를 만들어주세요.");
    private static final Text ASK_FIRST = new Text(
            "The game waits for an answer while its question is not yet on the screen. Print the question first, flush"
                    + " any writer of your own, and then read.",
            "질문이 화면에 나오기도 전에 입력을 기다립니다. 질문을 먼저 출력하고, Writer를 쓴다면 flush한 뒤 입력받아주세요.");
    /** With any of these, the single differences say nothing. The first that fits is given. */
    private static final List<Map.Entry<Predicate<Diff>, Text>> FOR_THE_WHOLE_GAME = List.of(
            Map.entry(diff -> diff.game.doesNothing(), EMPTY_MAIN),
            Map.entry(diff -> diff.game.ignoresRandoms(), NO_RANDOMS),
            Map.entry(diff -> diff.game.asksOnlyAfterReading(), ASK_FIRST),
            Map.entry(diff -> diff.hunks.isEmpty() && diff.game.outcome.typed() > 0
                    && diff.game.outcome.stop().isBy(IllegalArgumentException.class), Hint.REFUSED.text),
            Map.entry(GameHints::runsOutAfterRetry, Hint.KEPT_ON_RETRY.text));

    private GameHints() {
    }

    public static List<Text> hintsFor(Diff diff) {
        return forTheWholeGame(diff).map(List::of).orElseGet(() -> hintsForHunks(diff));
    }

    private static Optional<Text> forTheWholeGame(Diff diff) {
        return FOR_THE_WHOLE_GAME.stream().filter(hint -> hint.getKey().test(diff)).map(Map.Entry::getValue)
                .findFirst();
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

    public static List<Text> hintsForHunks(Diff diff) {
        return diff.hunks.stream().filter(found -> !found.explained)
                .filter(found -> !followsFromARefusal(found, diff) && !diff.followsTheParting(found))
                .flatMap(found -> Hint.of(found, diff).stream()).distinct().map(hint -> hint.text)
                .collect(Collectors.toList());
    }

    // Once a valid answer is refused, what should have followed it is missing as a matter of course.
    private static boolean followsFromARefusal(Hunk found, Diff diff) {
        return !HunkSigns.refusesValidInput(found, diff) && diff.hunks.stream()
                .anyMatch(other -> other.first.inputsRead == found.first.inputsRead
                        && HunkSigns.refusesValidInput(other, diff));
    }
}
