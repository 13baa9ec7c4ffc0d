package bridge.check.games;

import bridge.check.judging.NotJudged;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.Scenario;
import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.TypedLines;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The games of one solution. A scenario is played when it is first asked for, and once only. */
public final class PlayedGames {

    private static final Text NO_BASIS = new Text(
            "Not judged until this plain game plays through: {0}",
            "먼저 이 입력으로 게임이 끝까지 진행되어야 판정할 수 있습니다: {0}");
    // Tracing walks the stack at every print, which takes minutes in a long session.
    private static final int LONGEST_TRACED = 1000;

    private final SolutionRunner runner;
    private final Map<Scenario, List<PlayedGame>> played;
    private final Map<Script, PlayedGame> playedTogether = new HashMap<>();

    private boolean keepsState;

    public PlayedGames(SolutionRunner runner) {
        this(runner, new HashMap<>());
    }

    private PlayedGames(SolutionRunner runner, Map<Scenario, List<PlayedGame>> played) {
        this.runner = runner;
        this.played = played;
    }

    /** Returns the same games, of which another runner plays those that are not played yet, on its own time. */
    public PlayedGames sharedWith(SolutionRunner other) {
        return new PlayedGames(other, played);
    }

    /** Plays a script in a fresh class loader. */
    public PlayedGame play(Script script) {
        return play(EntryPoint.MAIN, script);
    }

    /** Returns the last game that was begun. */
    public PlayedGame play(EntryPoint entryPoint, Script... scripts) {
        List<PlayedGame> steps = play(new Scenario(entryPoint, scripts));
        return steps.get(steps.size() - 1);
    }

    /** Returns a game for each step that was begun. */
    public List<PlayedGame> play(Scenario scenario) {
        return played.computeIfAbsent(scenario, this::run);
    }

    /** Returns a game that another is compared with. If it does not play through, the check is not judged. */
    public PlayedGame basis(Script script) {
        if (!play(script).isComplete()) {
            throw withoutBasis(script);
        }
        return play(script);
    }

    public static NotJudged withoutBasis(Script script) {
        return new NotJudged(NO_BASIS.with(TypedLines.of(script)));
    }

    /** Plays many scripts in one class loader, for speed. A fault counts only if a fresh loader shows it too. */
    public Optional<PlayedGame> firstFailure(List<Script> scripts, Predicate<PlayedGame> isRight) {
        playTogether(scripts);
        for (Script script : scripts) {
            boolean cleared = playedTogether.containsKey(script) && isRight.test(playedTogether.get(script));
            if (!cleared && !isRight.test(play(script))) {
                return Optional.of(play(script));
            }
            keepsState |= !cleared;
        }
        return Optional.empty();
    }

    /** Plays a game again to learn which code printed what, unless it is a slow one or there is no time left. */
    public PlayedGame traced(PlayedGame game) {
        if (!game.outcome.leavesJvmUsable() || game.script.size() > LONGEST_TRACED) {
            return game;
        }
        try {
            return replay(game).orElse(game);
        } catch (NotJudged noTime) {
            return game;
        }
    }

    /** Plays, with a trace, what this or another version has played. */
    public Optional<PlayedGame> replay(PlayedGame game) {
        return play(game.scenario.traced()).stream().skip(game.step).findFirst();
    }

    /** Plays a script with a record of its exceptions. */
    public PlayedGame playRecorded(Script script) {
        return play(new Scenario(EntryPoint.MAIN, script).recordingExceptions()).get(0);
    }

    private void playTogether(List<Script> scripts) {
        Script[] unplayed = scripts.stream().filter(each -> !playedTogether.containsKey(each)).toArray(Script[]::new);
        if (!keepsState && unplayed.length > 0) {
            play(new Scenario(EntryPoint.MAIN, unplayed)).forEach(game -> playedTogether.put(game.script, game));
        }
    }

    private List<PlayedGame> run(Scenario scenario) {
        List<PlayedGame> games = new ArrayList<>();
        runner.run(scenario).steps().forEach(outcome -> games.add(new PlayedGame(scenario, games.size(), outcome)));
        return games;
    }
}
