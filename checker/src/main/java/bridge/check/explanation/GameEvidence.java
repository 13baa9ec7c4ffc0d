package bridge.check.explanation;

import bridge.check.causes.RepairTrials;
import bridge.check.facts.CompileResult;
import bridge.check.finding.Findings;
import bridge.check.games.PlayedGames;
import bridge.check.solution.LiteralFinder;
import bridge.check.solution.SourceFile;
import java.util.List;
import java.util.regex.Pattern;

/** What the game checks judge: a solution's games, and what is known of its source. */
public final class GameEvidence {
    private static final Pattern BUFFERS = Pattern.compile("Writer|BufferedOutputStream");

    public final PlayedGames games;
    public final CompileResult source;
    /** What the checks have found so far. */
    public final Findings findings;
    final LiteralFinder literals;
    final RepairTrials trials;
    final boolean mayBufferOutput;

    public GameEvidence(PlayedGames games, List<SourceFile> files, CompileResult source, Findings findings,
            RepairTrials trials) {
        this.games = games;
        this.source = source;
        this.findings = findings;
        this.literals = new LiteralFinder(files);
        this.trials = trials;
        this.mayBufferOutput = files.stream().anyMatch(file -> file.mentions(BUFFERS));
    }
}
