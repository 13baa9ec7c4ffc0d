package bridge.check.causes;

import bridge.check.games.PlayedGames;
import bridge.check.mistakes.Suspects;
import bridge.check.proofs.Damage;
import bridge.check.solution.SourceFile;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The solution as it is, or as some repairs have left it. */
public final class Version {

    final List<SourceFile> files;
    final PlayedGames games;
    final Suspects suspects;
    /** What it breaks, as far as its source alone shows. */
    final Damage inSource;

    private final Supplier<Damage> replyProof;
    private final Function<Supplier<Damage>, Damage> proof;
    private Damage inReplies;
    private Damage inAll;

    /** The proof adds to that of the replies. It runs every game and test that the solution passed. */
    public Version(List<SourceFile> files, PlayedGames games, Suspects suspects, Damage inSource,
            Supplier<Damage> replyProof, Function<Supplier<Damage>, Damage> proof) {
        this.files = files;
        this.games = games;
        this.suspects = suspects;
        this.inSource = inSource;
        this.replyProof = replyProof;
        this.proof = proof;
    }

    /** The solution as it is does no damage. */
    public Version(List<SourceFile> files, PlayedGames games, Suspects suspects) {
        this(files, games, suspects, Damage.NONE, () -> Damage.NONE, Supplier::get);
    }

    /** It costs far less than the whole proof, and is part of it. */
    Damage damageInReplies() {
        if (inReplies == null) {
            inReplies = replyProof.get();
        }
        return inReplies;
    }

    Damage damage() {
        if (inAll == null) {
            inAll = proof.apply(this::damageInReplies);
        }
        return inAll;
    }

    /** Plays what another version has played. */
    Optional<PlayedGame> replay(PlayedGame game) {
        return games.play(game.scenario.traced()).stream().skip(game.step).findFirst();
    }
}
