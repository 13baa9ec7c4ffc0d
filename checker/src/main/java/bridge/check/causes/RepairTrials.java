package bridge.check.causes;

import bridge.check.games.PlayedGames;
import bridge.check.games.SolutionRunner;
import bridge.check.judging.NotJudged;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.Suspects;
import bridge.check.solution.SourceFile;
import bridge.check.transcript.PlayedGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Plays games again with suspects repaired. Each repair is compiled once. */
public final class RepairTrials {

    final PlayedGames games;
    public final Suspects suspects;

    private final Function<List<SourceFile>, Optional<SolutionRunner>> compiler;
    private final Map<List<Suspect>, Optional<PlayedGames>> repaired = new HashMap<>();

    public RepairTrials(PlayedGames games, Suspects suspects, Function<List<SourceFile>,
            Optional<SolutionRunner>> compiler) {
        this.games = games;
        this.suspects = suspects;
        this.compiler = compiler;
    }

    /** Returns nothing if the repair does not compile, or there is no time left. */
    public Optional<PlayedGame> repaired(PlayedGame game, List<Suspect> repair) {
        try {
            return repaired.computeIfAbsent(List.copyOf(repair),
                    first -> compiler.apply(suspects.repairing(repair)).map(PlayedGames::new))
                    .flatMap(after -> after.play(game.scenario.traced()).stream().skip(game.step).findFirst());
        } catch (NotJudged noTime) {
            return Optional.empty();
        }
    }
}
