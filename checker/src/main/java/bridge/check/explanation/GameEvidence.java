package bridge.check.explanation;

import bridge.check.causes.RepairTrials;
import bridge.check.facts.CompileResult;
import bridge.check.finding.Findings;
import bridge.check.games.PlayedGames;
import bridge.check.games.SolutionRunner;
import bridge.check.mistakes.Suspects;
import bridge.check.solution.LiteralFinder;
import bridge.check.solution.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the game checks judge: a solution's games, and what is known of its source. */
public final class GameEvidence {

    public final PlayedGames games;
    public final CompileResult source;
    /** What the checks have found so far. */
    public final Findings findings;
    final LiteralFinder literals;
    public final RepairTrials trials;

    public GameEvidence(SolutionRunner runner, Function<List<SourceFile>, Optional<SolutionRunner>> repairs,
            List<SourceFile> files, CompileResult source, Findings findings) {
        this.games = new PlayedGames(runner);
        this.source = source;
        this.findings = findings;
        this.literals = new LiteralFinder(files);
        this.trials = new RepairTrials(games, new Suspects(files, source.suspects), repairs);
    }
}
