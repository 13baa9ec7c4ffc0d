package bridge.check.proofs;

import bridge.check.games.PlayedGames;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one version prints after the first bad value of a game. */
public final class BadValueReply {
    private static final int MOST_LINES = 60;

    private final PlayedGame game;
    private final PlayedGames games;
    private final List<Line> lines;

    public BadValueReply(PlayedGame game, PlayedGames games) {
        this.game = game;
        this.games = games;
        this.lines = game.replyAt(game.firstBadLine() + 1).limit(MOST_LINES).collect(Collectors.toList());
    }

    Stream<String> lines() {
        return lines.stream().map(line -> line.text);
    }

    boolean has(String text) {
        return lines().anyMatch(text::equals);
    }

    /** Returns the lines in the solution's own words, without those that a game of valid answers prints too. */
    Stream<String> ownLines() {
        return lines.stream().filter(Line::isInOwnWords).map(line -> line.text).distinct()
                .filter(text -> !text.isBlank() && !new ErrorText(text).saysNull())
                .filter(text -> text.contains(ErrorLine.START) || !isUsual(text));
    }

    /** Returns the lines with [ERROR], and the solution's other words beside them. */
    Stream<String> errorLines() {
        if (lines().noneMatch(text -> text.contains(ErrorLine.START))) {
            return Stream.empty();
        }
        return lines.stream().filter(line -> line.text.contains(ErrorLine.START) || isAnExplanation(line))
                .map(line -> line.text);
    }

    /** Returns the solution's words for the value, printed with [ERROR] or in its exceptions, without that mark. */
    public Stream<String> ownTexts() {
        return Stream.concat(errorLines(), messages()).map(ErrorText::new).filter(ErrorText::isInOwnWords)
                .map(text -> text.words);
    }

    /** Returns the messages of the solution's own exceptions, printed or not, unless the game hangs. */
    Stream<String> messages() {
        if (!game.outcome.leavesJvmUsable()) {
            return Stream.empty();
        }
        return games.playRecorded(game.script).exceptionsAt(game.firstBadLine() + 1).stream()
                .flatMap(made -> made.ownMessage().stream()).flatMap(String::lines);
    }

    boolean asksAgain() {
        return question().filter(this::has).isPresent();
    }

    // A question in the solution's own words may read like a verdict.
    boolean hasALineOfTheResult() {
        return lines().anyMatch(text -> LineKind.of(text).isOfResult() && !text.equals(question().orElse("")));
    }

    /** Returns the question that came before the value. If no line reads as one, the last stands in. */
    private Optional<String> question() {
        return game.replyAt(game.firstBadLine()).map(line -> line.text).filter(text -> !text.isBlank())
                .sorted(Comparator.comparing(text -> LineKind.of(text).isQuestion()))
                .reduce((earlier, later) -> later);
    }

    private boolean isAnExplanation(Line line) {
        return LineKind.of(line.text) == LineKind.OTHER && line.isInOwnWords() && !isUsual(line.text);
    }

    private boolean isUsual(String text) {
        return games.play(game.script.withoutBadLines()).transcript().shownLines().stream()
                .anyMatch(usual -> usual.text.equals(text));
    }
}

