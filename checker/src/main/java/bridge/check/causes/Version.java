package bridge.check.causes;

import bridge.check.games.PlayedGames;
import bridge.check.mistakes.Suspects;
import bridge.check.solution.SourceFile;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The solution as it is, or as some repairs have left it. */
public final class Version {

    final List<SourceFile> files;
    final PlayedGames games;
    final Suspects suspects;
    /** What it breaks, as far as its source alone shows. */
    final Damage inSource;

    private final Supplier<Damage> proof;
    private Damage inAll;

    /** The proof runs every game and test that the solution passed. */
    public Version(List<SourceFile> files, PlayedGames games, Suspects suspects, Damage inSource,
            Supplier<Damage> proof) {
        this.files = files;
        this.games = games;
        this.suspects = suspects;
        this.inSource = inSource;
        this.proof = proof;
    }

    Damage damage() {
        if (inAll == null) {
            inAll = proof.get();
        }
        return inAll;
    }

    /** Plays what another version has played. */
    Optional<PlayedGame> replay(PlayedGame game) {
        return games.play(game.scenario.traced()).stream().skip(game.step).findFirst();
    }
}
