package bridge.check.causes;

import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.finding.Location;
import bridge.check.games.PlainGames;
import bridge.check.games.Question;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.Suspect;
import bridge.check.proofs.BadValueReply;
import bridge.check.recording.MadeException;
import bridge.check.recording.Script;
import bridge.check.rewriting.ErrorStyle;
import bridge.check.transcript.BadLines;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One game with a bad value, with a record of its exceptions. */
final class BadValueRun {
    final Version version;
    final PlayedGame game;
    final Question question;

    /** How many lines had been read with the bad one. */
    private final int inputsRead;

    BadValueRun(Version version, Script script) {
        this.version = version;
        this.game = version.games.playRecorded(script);
        this.question = Question.askedAt(game.firstBadLine(), script);
        this.inputsRead = BadLines.firstUnrefused(game).orElse(game.firstBadLine() + 1);
    }

    /** Returns the same version's games with a few bad values at a question. */
    Stream<BadValueRun> samplesAt(Question asked) {
        return asked.samples().stream().map(script -> new BadValueRun(version, script));
    }

    /** Returns this game, and those with a few other bad values at its question. */
    Stream<BadValueRun> withSamples() {
        return Stream.concat(Stream.of(this), samplesAt(question));
    }

    String value() {
        return game.script.line(inputsRead - 1);
    }

    /** Returns the valid answer that follows the bad ones. */
    String validValue() {
        return game.script.withoutBadLines().line(game.firstBadLine());
    }

    Optional<Location> read() {
        return game.placeOfRead(inputsRead - 1);
    }

    Optional<Location> nextRead() {
        return game.placeOfRead(inputsRead);
    }

    /** Returns the code that printed the question. */
    Optional<Location> prompt() {
        return game.replyAt(inputsRead - 1).filter(line -> LineKind.of(line.text).isQuestion())
                .flatMap(line -> line.place.stream()).reduce((earlier, later) -> later);
    }

    Stream<MadeException> exceptions() {
        return game.exceptionsAt(inputsRead).stream();
    }

    /** Returns the last exception that refused the value. */
    Optional<MadeException> refusal() {
        return exceptions().filter(BadValueRun::isRefusal).reduce((earlier, later) -> later);
    }

    boolean isRefused() {
        return refusal().isPresent();
    }

    /** Tells whether the value got into a format, which no loop and no catch would mend. */
    boolean breaksAFormat() {
        return exceptions().anyMatch(made -> made.isA(IllegalFormatException.class));
    }

    /** Tells whether the solution's own code found the value bad, whatever came of that. */
    boolean isValidated() {
        return recovers() || exceptions().anyMatch(made -> !made.isJavasOwn());
    }

    ErrorStyle style() {
        Optional<String> message = refusal().flatMap(MadeException::ownMessage);
        if (message.isEmpty() || Line.JAVA_TEXT.matcher(message.get()).find()) {
            return ErrorStyle.WORDLESS;
        }
        if (message.get().contains(ErrorLine.START)) {
            return ErrorStyle.MARKED;
        }
        return ErrorStyle.UNMARKED;
    }

    /** Returns what a loop around some code would have to print. */
    ErrorStyle styleWithin(Suspect code) {
        if (complaints().anyMatch(line -> ErrorLine.is(line) && code.lines.holds(line.place))) {
            return ErrorStyle.PRINTED;
        }
        return style();
    }

    /** Tells whether some code prints a kind of line in a game without bad values. */
    boolean prints(Suspect code, LineKind kind) {
        return version.games.playRecorded(game.script.withoutBadLines()).transcript().shownLines().stream()
                .anyMatch(line -> LineKind.of(line.text) == kind && code.lines.holds(line.place));
    }

    /** Tells whether some code does more of the game than one question and what its answer shows. */
    boolean holdsTheGame(Suspect code) {
        return prints(code, LineKind.MAP) && servedBy(code).size() > 1;
    }

    /** Returns the lines that answer the value, and that a game without it would not print. */
    Stream<Line> complaints() {
        return game.replyAt(inputsRead).filter(line -> line.text.contains(ErrorLine.START) || line.hasJavaText()
                || Set.of(LineKind.OTHER, LineKind.ERROR).contains(LineKind.of(line.text))
                || exceptions().flatMap(made -> made.ownMessage().stream()).anyMatch(line.text::contains));
    }

    Stream<String> ownTexts() {
        return new BadValueReply(game, version.games).ownTexts();
    }

    /** Tells whether every read that passes through some code, in a game with a retry, is the same call in it. */
    boolean asksOnlyOnceIn(Suspect code) {
        PlayedGame plain = version.games.playRecorded(PlainGames.WIN_AFTER_RETRY);
        return Stream.concat(Stream.of(read()), IntStream.range(0, plain.script.size()).mapToObj(plain::placeOfRead))
                .filter(code.lines::holds).map(place -> callsWithin(code, place.orElseThrow())).distinct().count() == 1;
    }

    private static List<String> callsWithin(Suspect code, Location read) {
        List<Location> frames = read.withCallers().collect(Collectors.toList());
        int outermost = IntStream.range(0, frames.size()).filter(at -> code.lines.covers(frames.get(at))).max()
                .orElseThrow();
        return frames.stream().limit(outermost + 1L).map(Location::fileAndLine).collect(Collectors.toList());
    }

    boolean recovers() {
        return new RecoversFromBadInput(version.games).isMetBy(game);
    }

    boolean lacksOnlyTheErrorLine() {
        return new RecoversFromBadInput(version.games).playsOn(game);
    }

    /** Returns the questions whose reads or exceptions pass through some code. */
    List<Question> servedBy(Suspect code) {
        return Stream.of(Question.values())
                .filter(asked -> asked == question || new BadValueRun(version, asked.withFirstBadValue()).meets(code))
                .collect(Collectors.toList());
    }

    private boolean meets(Suspect code) {
        return code.lines.holds(read()) || exceptions().anyMatch(made -> code.lines.holds(made.place()));
    }

    /** Returns the suspects on the way to the exceptions that the value raised. */
    Stream<Suspect> along(Class<? extends MistakePattern> kind, Predicate<MadeException> wanted) {
        return exceptions().filter(wanted).flatMap(made -> version.suspects.along(made.place(), kind)).distinct();
    }

    static boolean isRefusal(MadeException made) {
        return (made.isA(IllegalArgumentException.class) || made.isA(IllegalStateException.class))
                && !made.isA(IllegalFormatException.class);
    }
}
