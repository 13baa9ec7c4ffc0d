package bridge.check.proofs;

import bridge.check.finding.CheckId;
import bridge.check.games.GeneratedGame;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.recording.Script;
import bridge.check.transcript.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays the same games on a solution and on its repair, whatever their checks say, and compares them step by step. */
public final class StepProof {
    private static final int OF_THE_GENERATED = 7;
    /** The examples, games with retries, and every seventh of the generated games. */
    private static final List<Script> VALID = validGames();
    /** A step that is worse counts as a failure of the check that stands for all games. */
    private static final Damage WORSE = Damage.NONE.and(List.of(CheckId.ANY_GAME));

    private final PlayedGames before;
    private final PlayedGames after;

    public StepProof(PlayedGames before, PlayedGames after) {
        this.before = before;
        this.after = after;
    }

    public Damage damage(Supplier<Damage> inReplies, Supplier<List<CheckId>> lostChecks) {
        if (!showsNothingWorse() || !inReplies.get().leavesTheCauseTrue()) {
            return WORSE;
        }
        return inReplies.get().and(lostChecks.get());
    }

    /** Returns the part of the damage that the replies to single bad values, and to the end of input, show. */
    public Damage damageInReplies() {
        if (newlyLoopsAtTheEnd() || !new RecoveryProof(before, after).holds()) {
            return WORSE;
        }
        WordingProof wording = new WordingProof(before, after);
        return new Damage(List.of(), List.of(), wording.firstDoubt(), wording.replacedTexts());
    }

    /** The solution itself need not play a game in which its repair is flawless. */
    private boolean showsNothingWorse() {
        List<Script> scripts = new ArrayList<>(VALID);
        Stream.of(Question.values()).forEach(question -> scripts.addAll(withBadValuesAt(question, before)));
        return noGame(scripts, Steps::getWorseIn);
    }

    private boolean newlyLoopsAtTheEnd() {
        return Stream.of(Question.values())
                .anyMatch(question -> loopsAtTheEnd(after, question) && !loopsAtTheEnd(before, question));
    }

    /** For a repair of a text, which must be right in every game that prints it. */
    public boolean showsNoLineChangedInVain() {
        return noGame(VALID, Steps::changeInVainIn);
    }

    private boolean noGame(List<Script> scripts, BiPredicate<Steps, Steps> hasAFault) {
        return after.firstFailure(scripts, game -> {
            Steps repaired = new Steps(game);
            return repaired.areFlawless() || !hasAFault.test(new Steps(before.play(game.script)), repaired);
        }).isEmpty();
    }

    // Each bad value where the question is first reached, and one at its other moments.
    static List<Script> withBadValuesAt(Question question, PlayedGames games) {
        List<Question.Moment> moments = question.momentsReachedIn(games);
        return Stream.concat(moments.stream().limit(1).flatMap(moment -> question.scriptsAt(moment).stream()),
                moments.stream().skip(1).map(moment -> question.scriptsAt(moment).get(0))).collect(Collectors.toList());
    }

    // A solution may turn the end of input into the very exception that a new loop catches.
    public static boolean loopsAtTheEnd(PlayedGames games, Question question) {
        return games.play(question.withInputEnding()).loopsAtTheEndOfInput();
    }

    private static List<Script> validGames() {
        List<Script> games = new ArrayList<>(List.of(PlainGames.WIN, PlainGames.QUIT, PlainGames.WIN_AFTER_RETRY));
        games.addAll(PlainGames.WITH_RETRIES);
        List<GeneratedGame> generated = GeneratedGame.all();
        for (int at = 0; at < generated.size(); at += OF_THE_GENERATED) {
            games.add(generated.get(at).script());
        }
        return games;
    }
}
