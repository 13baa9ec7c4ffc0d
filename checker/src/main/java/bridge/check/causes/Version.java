package bridge.check.causes;

import bridge.check.games.PlayedGames;
import bridge.check.mistakes.Suspects;
import bridge.check.proofs.Damage;
import bridge.check.solution.SourceFile;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The solution as it is, or as some repairs have left it. */
public final class Version {

    final List<SourceFile> files;
    /** They are played on the time of the trials. */
    final PlayedGames games;
    /** The same games on the solution's own time, so that a proved cause is shown when the trials have none left. */
    final PlayedGames shownGames;
    final Suspects suspects;
    /** What it breaks, as far as its source alone shows. */
    final Damage inSource;

    private final Supplier<Damage> replyProof;
    private final Function<Supplier<Damage>, Damage> proof;
    private Damage inReplies;
    private Damage inAll;

    /** The proof adds to that of the replies. It runs every game and test that the solution passed. */
    public Version(List<SourceFile> files, PlayedGames games, PlayedGames shownGames, Suspects suspects,
            Damage inSource, Supplier<Damage> replyProof, Function<Supplier<Damage>, Damage> proof) {
        this.files = files;
        this.games = games;
        this.shownGames = shownGames;
        this.suspects = suspects;
        this.inSource = inSource;
        this.replyProof = replyProof;
        this.proof = proof;
    }

    /** The solution as it is does no damage. */
    public Version(List<SourceFile> files, PlayedGames games, PlayedGames shownGames, Suspects suspects) {
        this(files, games, shownGames, suspects, Damage.NONE, () -> Damage.NONE, Supplier::get);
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
}
