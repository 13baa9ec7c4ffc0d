package bridge.check.proofs;

import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a repaired game tells each bad value, and holds that against what the solution itself told it. */
final class WordingProof {
    private final PlayedGames before;
    private final PlayedGames after;
    /** Each bad value alone, where its question is first reached. */
    private final List<Script> scripts = new ArrayList<>();

    WordingProof(PlayedGames before, PlayedGames after) {
        this.before = before;
        this.after = after;
        Stream.of(Question.values()).forEach(question -> question.momentsReachedIn(before).stream().limit(1)
                .forEach(moment -> scripts.addAll(moment.eachAlone(question.badValues))));
    }

    Optional<DoubtfulText> firstDoubt() {
        return after.firstFailure(scripts, game -> doubtIn(game).isEmpty()).flatMap(this::doubtIn);
    }

    /** Counts the values that had a text of their own, and now get only others. */
    long replacedTexts() {
        return scripts.stream().filter(script -> after.firstFailure(List.of(script), this::keepsItsText).isPresent())
                .count();
    }

    private boolean keepsItsText(PlayedGame game) {
        TrueTexts known = new TrueTexts(before, game.script);
        List<ErrorText> told = new BadValueReply(game, after).errorLines().map(ErrorText::new)
                .collect(Collectors.toList());
        return told.isEmpty() || told.stream().anyMatch(known::isItsOwn) || !known.hasOneOfItsOwn();
    }

    private Optional<DoubtfulText> doubtIn(PlayedGame game) {
        TrueTexts known = new TrueTexts(before, game.script);
        return new BadValueReply(game, after).errorLines()
                .filter(line -> !known.allow(new ErrorText(line)) && !isUntouched(line, game.script))
                .findFirst().map(line -> new DoubtfulText(game, line));
    }

    // A game that recovers with "[ERROR] null" already may still have another mistake mended.
    private boolean isUntouched(String line, Script script) {
        PlayedGame game = before.play(script);
        return new RecoversFromBadInput(before).isMetBy(game) && new BadValueReply(game, before).has(line);
    }
}
