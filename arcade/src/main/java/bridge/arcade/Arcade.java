package bridge.arcade;

import bridge.seed.Seed;
import bridge.terminal.Environment;
import bridge.terminal.Terminal;
import java.util.Optional;
import java.util.OptionalInt;

/** Arcade mode: one bridge, played with the best controls that the terminal allows. */
public final class Arcade {

    private final Terminal terminal;
    private final Style style;
    private final Seed seed;

    public Arcade(Terminal terminal, Seed seed, boolean color) {
        this(terminal, seed, Style.detect(color));
    }

    Arcade(Terminal terminal, Seed seed, Style style) {
        this.terminal = terminal;
        this.style = style;
        this.seed = seed;
    }

    /** Plays one bridge, asking for its length unless one is given. However it ends, it leaves the summary. */
    public void play(OptionalInt length) {
        Optional<Tty> tty = findTty();
        Screen screen = new Screen(terminal, style, tty);
        Round round = new Round(seed);
        length.ifPresent(round::start);
        try {
            screen.open(() -> screen.close(round.summary()));
            controlsFor(screen, round).play();
        } finally {
            screen.close(round.summary());
        }
    }

    private Optional<Tty> findTty() {
        if (style.isFullScreen() && Environment.isInteractive()) {
            return Tty.find();
        }
        return Optional.empty();
    }

    private Controls<?> controlsFor(Screen screen, Round round) {
        if (screen.takesSingleKeys()) {
            return new KeyControls(new KeyReader(terminal), screen, round);
        }
        return new LineControls(terminal, screen, round);
    }
}
