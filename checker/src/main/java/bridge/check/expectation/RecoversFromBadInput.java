package bridge.check.expectation;

import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.recording.EndKind;
import bridge.check.recording.RunRecord;
import bridge.check.transcript.BadLines;
import bridge.check.transcript.Diff;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Each bad line gets an error line and another read, and then the game goes as the solution's own game without them,
 * so no other mistake counts here. The assignment does not say that the question is printed again.
 */
public final class RecoversFromBadInput implements Expectation {

    private final PlayedGames games;

    public RecoversFromBadInput(PlayedGames games) {
        this.games = games;
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return BadLines.firstUnrefused(game).isEmpty() && playsOn(game);
    }

    /** Tells whether it goes as without its bad lines, whatever it answers to those, and however far that game gets. */
    public boolean playsOn(PlayedGame game) {
        return playsOn(game, List.of());
    }

    private boolean playsOn(PlayedGame game, List<String> ignoredFacts) {
        PlayedGame plain = games.play(game.script.withoutBadLines());
        List<String> facts = Line.keysOf(BadLines.factsBesidesErrors(game));
        List<String> due = Line.keysOf(cleanFacts(game));
        Stream.of(facts, due).forEach(keys -> keys.removeAll(ignoredFacts));
        return unreadIn(game) == unreadIn(plain)
                && game.outcome.ending().isOrderly() == plain.outcome.ending().isOrderly() && facts.equals(due);
    }

    /** Tells whether the exception that ends it at the first bad value would end it at the valid one too. */
    public boolean crashesAsAValidValueDoes(PlayedGame game) {
        RunRecord valid = games.play(game.script.withoutBadLines()).outcome;
        return valid.ending() == EndKind.CRASHED && valid.stop().isLike(game.outcome.stop())
                && valid.typed() == game.firstBadLine() + 1 && valid.typed() == game.outcome.typed();
    }

    private static int unreadIn(PlayedGame game) {
        return game.script.size() - game.outcome.typed();
    }

    @Override
    public boolean isInWrongForm(PlayedGame game) {
        return BadLines.textBeforeError(game).isPresent();
    }

    @Override
    public Diff diffOf(PlayedGame game) {
        OptionalInt inputsRead = BadLines.firstUnrefused(game);
        if (inputsRead.isEmpty()) {
            return Diff.of(game, cleanFacts(game), BadLines.factsBesidesErrors(game));
        }
        if (game.replyAt(inputsRead.getAsInt()).anyMatch(ErrorLine::is)) {
            return Diff.ofEnding(game);
        }
        Set<String> usual = games.play(PlainGames.WIN_AFTER_RETRY).transcript().shownLines().stream()
                .map(line -> line.text).collect(Collectors.toSet());
        return withErrorLineAt(inputsRead.getAsInt(), game, usual);
    }

    @Override
    public Text headlineOf(PlayedGame game) {
        OptionalInt inputsRead = BadLines.firstUnrefused(game);
        if (inputsRead.isEmpty()) {
            return Headline.of(diffOf(game));
        }
        if (BadLines.breaksDownAt(inputsRead.getAsInt(), game)) {
            return Headline.ofEnding(game);
        }
        return BadInputWords.headlineOfReply(inputsRead.getAsInt(), game);
    }

    @Override
    public List<Text> hintsFor(PlayedGame game) {
        OptionalInt inputsRead = BadLines.firstUnrefused(game);
        if (inputsRead.isEmpty()) {
            return List.of(BadInputWords.hintForWhatFollows(game));
        }
        if (BadLines.breaksDownAt(inputsRead.getAsInt(), game)) {
            return hintsForCrash(game);
        }
        // An error that is printed too late does not change how the game goes.
        boolean playsOn = playsOn(game, List.of(ErrorLine.START)) && !repliesAsToAValidValue(game);
        return List.of(BadInputWords.hintForReply(inputsRead.getAsInt(), game, playsOn));
    }

    // If "3 4" is taken for 3, the 3 after it is refused as a move, and the rest goes as if it had been asked again.
    private boolean repliesAsToAValidValue(PlayedGame game) {
        List<String> valid = replyTo(game.firstBadLine(), games.play(game.script.withoutBadLines()));
        return !valid.isEmpty() && valid.equals(replyTo(game.firstBadLine(), game));
    }

    private static List<String> replyTo(int line, PlayedGame game) {
        return game.replyAt(line + 1).map(reply -> reply.text).collect(Collectors.toList());
    }

    private List<Text> hintsForCrash(PlayedGame game) {
        if (crashesAsAValidValueDoes(game)) {
            return List.of(BadInputWords.VALID_TOO);
        }
        return BadInputWords.hintsForCrash(game);
    }

    @Override
    public List<String> testsOf(PlayedGame game) {
        int errors = game.script.size() - game.script.withoutBadLines().size();
        String counted = "assertThat(output().replaceAll(" + ReplayWriter.quoted(Line.COLOR) + ", \"\").lines())\n"
                + "        .filteredOn(line -> line.startsWith(\"[ERROR]\"))\n"
                + "        .hasSizeGreaterThanOrEqualTo(" + errors + ");";
        if (!SameAsReference.RESULT.isMetBy(games.play(game.script.withoutBadLines()))) {
            return List.of(ReplayWriter.playing(game, counted));
        }
        return List.of(ReplayWriter.playing(game, counted, ReplayWriter.showsReferenceFacts(game.script)));
    }

    /** Returns the facts of the game without bad lines, each at the moment when it is due in this one. */
    private List<Line> cleanFacts(PlayedGame game) {
        int[] moments = IntStream.rangeClosed(0, game.script.size()).filter(at -> !game.script.isBad(at - 1)).toArray();
        return games.play(game.script.withoutBadLines()).transcript().facts().stream()
                .map(line -> line.at(moments[line.inputsRead]))
                .collect(Collectors.toList());
    }

    /** Returns the diff that sets an error line against what was printed in its place, if anything was. */
    private static Diff withErrorLineAt(int inputsRead, PlayedGame game, Set<String> usualLines) {
        List<Line> shown = game.transcript().shownLines();
        List<Line> printed = shown.stream().map(line -> line.withKey("")).collect(Collectors.toList());
        shown.stream()
                .filter(line -> line.inputsRead == inputsRead && !usualLines.contains(line.text) && isMessage(line))
                .min(Comparator.comparing(line -> !line.text.contains(ErrorLine.START)))
                .ifPresent(instead -> printed.set(shown.indexOf(instead), instead));
        return Diff.of(game, List.of(new Line(ErrorLine.START + " ...", inputsRead, Optional.empty())), printed);
    }

    private static boolean isMessage(Line line) {
        return line.text.contains(ErrorLine.START) || LineKind.factsIn(line.text).isEmpty()
                && LineKind.of(line.text) != LineKind.HEADING;
    }
}
