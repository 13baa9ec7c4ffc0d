package bridge.check.play;

import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.check.run.NotJudged;
import bridge.check.source.SourceFile;
import bridge.check.source.SourceSearch;
import bridge.check.source.Suspect;
import bridge.check.stage.Act;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The evidence of the game checks. A scenario is played when it is first asked for, and once only. */
final class PlayedGames {

    private static final Text NO_BASIS = new Text(
            "Not judged until this plain game plays through: {0}",
            "먼저 이 입력으로 게임이 끝까지 진행되어야 판정할 수 있습니다: {0}");

    final SourceSearch sources;
    /** What the checks have found so far. A check consults only its prerequisites. */
    final Findings findings;

    private final SolutionRunner runner;
    private final Function<List<SourceFile>, Optional<SolutionRunner>> repairs;
    private final Map<List<Suspect>, Optional<PlayedGames>> repaired = new HashMap<>();
    private final Map<Scenario, List<PlayedGame>> played = new HashMap<>();
    private final Map<Script, PlayedGame> playedTogether = new HashMap<>();

    private boolean keepsState;

    PlayedGames(SolutionRunner runner, SourceSearch sources, Findings findings) {
        this(runner, changed -> Optional.empty(), sources, findings);
    }

    PlayedGames(SolutionRunner runner, Function<List<SourceFile>, Optional<SolutionRunner>> repairs,
            SourceSearch sources, Findings findings) {
        this.runner = runner;
        this.repairs = repairs;
        this.sources = sources;
        this.findings = findings;
    }

    /** Plays a script in a fresh class loader. */
    PlayedGame play(Script script) {
        return play(Act.MAIN, script);
    }

    /** Returns the last game that was begun. */
    PlayedGame play(Act act, Script... scripts) {
        List<PlayedGame> steps = play(new Scenario(act, scripts));
        return steps.get(steps.size() - 1);
    }

    /** Returns a game for each step that was begun. */
    List<PlayedGame> play(Scenario scenario) {
        return played.computeIfAbsent(scenario, this::run);
    }

    /** Returns a game that another is compared with. If it does not play through, the check is not judged. */
    PlayedGame basis(Script script) {
        if (!play(script).isComplete()) {
            throw new NotJudged(NO_BASIS.with(TypedLines.of(script)));
        }
        return play(script);
    }

    /** Plays many scripts in one class loader, for speed. A fault counts only if a fresh loader shows it too. */
    Optional<FailedGames> firstFailure(List<Script> scripts, Expectation expected) {
        playTogether(scripts);
        for (Script script : scripts) {
            boolean cleared = playedTogether.containsKey(script) && expected.isMetBy(playedTogether.get(script));
            if (!cleared && !expected.isMetBy(play(script))) {
                return expected.failureIn(play(script));
            }
            keepsState |= !cleared;
        }
        return Optional.empty();
    }

    /** Plays a game again to learn which code printed what, unless it is a slow one or there is no time left. */
    PlayedGame traced(PlayedGame game) {
        if (!game.outcome.leavesJvmUsable()) {
            return game;
        }
        try {
            return play(game.scenario.traced()).stream().skip(game.step).findFirst().orElse(game);
        } catch (NotJudged noTime) {
            return game;
        }
    }

    /** As {@link #playRecorded}, but the lack of time costs no check. */
    Optional<PlayedGame> recordedIfInTime(Script script) {
        try {
            return Optional.of(playRecorded(script));
        } catch (NotJudged noTime) {
            return Optional.empty();
        }
    }

    /** Plays a script with a record of its exceptions. */
    PlayedGame playRecorded(Script script) {
        return play(new Scenario(Act.MAIN, script).recordingExceptions()).get(0);
    }

    /** Plays a game again once the suspects are repaired, unless that does not compile or there is no time left. */
    Optional<PlayedGame> repaired(PlayedGame game, List<Suspect> repair) {
        try {
            return repaired.computeIfAbsent(List.copyOf(repair), this::gamesAfter)
                    .flatMap(games -> games.play(game.scenario.traced()).stream().skip(game.step).findFirst());
        } catch (NotJudged noTime) {
            return Optional.empty();
        }
    }

    /** Returns the suspects that hold a place or one of its callers, from the inside out. */
    Stream<Suspect> suspectsAlong(Optional<Location> place, Suspect.Kind kind) {
        List<Suspect> suspects = sources.suspects(kind);
        return place.stream().flatMap(Location::withCallers)
                .flatMap(frame -> suspects.stream().filter(suspect -> suspect.covers(frame))).distinct();
    }

    private Optional<PlayedGames> gamesAfter(List<Suspect> repair) {
        return repairs.apply(sources.repairing(repair)).map(other -> new PlayedGames(other, sources, findings));
    }

    private void playTogether(List<Script> scripts) {
        Script[] unplayed = scripts.stream().filter(each -> !playedTogether.containsKey(each)).toArray(Script[]::new);
        if (!keepsState && unplayed.length > 0) {
            play(new Scenario(Act.MAIN, unplayed)).forEach(game -> playedTogether.put(game.script, game));
        }
    }

    private List<PlayedGame> run(Scenario scenario) {
        List<PlayedGame> games = new ArrayList<>();
        runner.run(scenario).steps().forEach(outcome -> games.add(new PlayedGame(scenario, games.size(), outcome)));
        return games;
    }
}
