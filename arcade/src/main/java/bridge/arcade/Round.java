package bridge.arcade;

import bridge.BridgeGame;
import bridge.BridgeMaker;
import bridge.model.BridgeStatusSaver;
import bridge.model.MovingCommand;
import bridge.seed.Seed;
import java.util.List;
import java.util.Optional;

/** One bridge from its length to its end, with the score. The rules are those of {@link BridgeGame}. */
final class Round {

    private final Seed seed;
    private final BridgeGame game;

    // Null until there is a bridge. Ctrl-C reads it from another thread.
    private volatile Score score;

    Round(Seed seed) {
        this.seed = seed;
        this.game = new BridgeGame(new BridgeMaker(seed.generator()), new BridgeStatusSaver());
    }

    void start(int length) {
        game.start(length);
        score = new Score(length, game.status());
    }

    void retry() {
        game.retry();
        score = score.after(game.status());
    }

    /** The moves stop at a fall or at the far bank, and the rest is dropped. */
    void walk(List<MovingCommand> moves) {
        for (int at = 0; at < moves.size() && !game.status().needsRestart(); at++) {
            game.move(moves.get(at));
            score = score.after(game.status());
        }
    }

    boolean hasStarted() {
        return score != null;
    }

    boolean hasFallen() {
        return hasStarted() && score.status().hasFallen();
    }

    boolean isWon() {
        return hasStarted() && score.status().hasCrossed();
    }

    Optional<Score> score() {
        return Optional.ofNullable(score);
    }

    Optional<Summary> summary() {
        return score().map(last -> new Summary(last, seed));
    }
}
