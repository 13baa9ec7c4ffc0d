package bridge.check.causes;

import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a repaired game tells each bad value, and holds that against what the solution itself says. */
final class WordingProof {
    private static final int MOST_LINES = 60;

    private final PlayedGames before;
    private final PlayedGames after;

    WordingProof(PlayedGames before, PlayedGames after) {
        this.before = before;
        this.after = after;
    }

    Optional<DoubtfulText> firstDoubt() {
        return Stream.of(Question.values()).map(this::firstDoubtAt).flatMap(Optional::stream).findFirst();
    }

    private Optional<DoubtfulText> firstDoubtAt(Question question) {
        return question.momentsReachedIn(before).stream().findFirst().flatMap(moment -> {
            TrueTexts known = new TrueTexts(before, question, moment);
            return after.firstFailure(moment.eachAlone(question.badValues), game -> doubtIn(game, known).isEmpty())
                    .flatMap(game -> doubtIn(game, known));
        });
    }

    private Optional<DoubtfulText> doubtIn(PlayedGame game, TrueTexts known) {
        String value = game.script.line(game.firstBadLine());
        return errorLinesOf(game).filter(line -> !known.allow(new ErrorText(line), value) && !isUntouched(line, game))
                .findFirst().map(line -> new DoubtfulText(game, line));
    }

    /** Returns the lines with [ERROR], and the solution's other words beside them. */
    private Stream<String> errorLinesOf(PlayedGame game) {
        List<Line> reply = replyIn(game);
        if (reply.stream().noneMatch(line -> line.text.contains(ErrorLine.START))) {
            return Stream.empty();
        }
        return reply.stream().filter(line -> line.text.contains(ErrorLine.START) || isAnExplanation(line, game))
                .map(line -> line.text);
    }

    private boolean isAnExplanation(Line line, PlayedGame game) {
        return LineKind.of(line.text) == LineKind.OTHER && line.isInOwnWords()
                && after.play(game.script.withoutBadLines()).transcript().shownLines().stream()
                .noneMatch(usual -> usual.text.equals(line.text));
    }

    // A game that recovers with "[ERROR] null" already may still have another mistake mended.
    private boolean isUntouched(String line, PlayedGame repaired) {
        PlayedGame game = before.play(repaired.script);
        return new RecoversFromBadInput(before).isMetBy(game)
                && replyIn(game).stream().anyMatch(old -> old.text.equals(line));
    }

    private static List<Line> replyIn(PlayedGame game) {
        return game.replyAt(game.firstBadLine() + 1).limit(MOST_LINES).collect(Collectors.toList());
    }
}
