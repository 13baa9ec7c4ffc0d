package bridge.arcade;

import bridge.BridgeGame;
import bridge.BridgeMaker;
import bridge.model.BridgeStatusSaver;
import bridge.model.MovingCommand;
import bridge.seed.Seed;
import bridge.terminal.Terminal;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalInt;

/** Orders the arcade's dialogue. The rules are those of {@link BridgeGame}. */
public final class Arcade {

    private final Screen screen;
    private final Seed seed;
    private final BridgeGame game;

    // Null until there is a bridge. Ctrl-C reads it from another thread.
    private volatile Score score;

    public Arcade(Terminal terminal, Seed seed, boolean color) {
        this(new Screen(terminal, Style.detect(color)), seed);
    }

    Arcade(Screen screen, Seed seed) {
        this.screen = screen;
        this.seed = seed;
        this.game = new BridgeGame(new BridgeMaker(seed.generator()), new BridgeStatusSaver());
    }

    /** Plays one bridge, asking for its length unless one is given. However it ends, it leaves the summary. */
    public void play(OptionalInt length) {
        screen.open(this::finish);
        try {
            length.ifPresentOrElse(this::start, screen::askLength);
            takeTurns();
        } finally {
            finish();
        }
    }

    private void takeTurns() {
        while (score == null || !score.status().hasCrossed()) {
            TypedLine line = screen.readLine().map(TypedLine::new).orElse(TypedLine.QUIT);
            if (line.isQuit()) {
                return;
            }
            answer(line);
        }
    }

    private void answer(TypedLine line) {
        try {
            act(line);
        } catch (NotUnderstood problem) {
            screen.showError(problem.reason());
        }
    }

    private void act(TypedLine line) {
        if (score == null) {
            start(line.asLength());
            return;
        }
        retryOrWalk(line);
    }

    private void start(int length) {
        game.start(length);
        score = new Score(length, game.status());
        screen.show(score);
    }

    private void retryOrWalk(TypedLine line) {
        if (game.status().hasFallen()) {
            line.requireRetry();
            retry();
            return;
        }
        walk(line.asMoves().iterator());
    }

    private void retry() {
        game.retry();
        score = score.after(game.status());
        screen.show(score);
    }

    private void walk(Iterator<MovingCommand> moves) {
        while (moves.hasNext() && !game.status().needsRestart()) {
            game.move(moves.next());
            score = score.after(game.status());
        }
        screen.show(score);
    }

    private void finish() {
        screen.close(Optional.ofNullable(score).map(last -> new Summary(last, seed)));
    }
}
