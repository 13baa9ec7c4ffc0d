package bridge.check.transcript;

import bridge.check.recording.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a game did with its bad lines. */
public final class BadLines {

    private BadLines() {
    }

    /** Returns how many lines had been typed at the first bad one that got no error line, or no further read. */
    public static OptionalInt firstUnrefused(PlayedGame game) {
        Set<Integer> withError = game.transcript().shownLines().stream()
                .filter(ErrorLine::is).map(line -> line.inputsRead).collect(Collectors.toSet());
        return IntStream.rangeClosed(1, game.outcome.typed())
                .filter(inputsRead -> game.script.isBad(inputsRead - 1))
                .filter(inputsRead -> !withError.contains(inputsRead) || inputsRead == game.outcome.typed())
                .findFirst();
    }

    /** Returns what stands before [ERROR] in the reply to the first bad line that was not refused, if anything does. */
    public static Optional<String> textBeforeError(PlayedGame game) {
        return firstUnrefused(game).stream().boxed()
                .flatMap(game::replyAt)
                .filter(line -> line.text.contains(ErrorLine.START) && !ErrorLine.is(line))
                .map(line -> line.text.substring(0, line.text.indexOf(ErrorLine.START)))
                .findFirst();
    }

    public static boolean breaksDownAt(int inputsRead, PlayedGame game) {
        return inputsRead == game.outcome.typed() && !game.outcome.ending().isOrderly();
    }

    public static List<Line> factsBesidesErrors(PlayedGame game) {
        List<Line> facts = new ArrayList<>(game.transcript().facts());
        facts.replaceAll(line -> excusedIfAfterBadLine(line, game.script));
        return facts;
    }

    private static Line excusedIfAfterBadLine(Line line, Script script) {
        if (script.isBad(line.inputsRead - 1)) {
            return line.withKey("");
        }
        return line;
    }
}
