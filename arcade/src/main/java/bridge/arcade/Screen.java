package bridge.arcade;

import bridge.terminal.Terminal;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Shows scenes: in place on the alternate screen, where no earlier attempt can be scrolled back to, or one after
 * another as plain text. Ctrl-C closes it from another thread, and nothing is drawn after that.
 */
final class Screen {

    private static final String ENTER_ALTERNATE = "\033[?1049h";
    private static final String LEAVE_ALTERNATE = "\033[?1049l";
    // Home, then erase below: some terminals copy the screen into their history on "erase all".
    private static final String CLEAR = "\033[H\033[J";
    private static final int ROWS_TO_SCROLL_AWAY = 60;

    private final Terminal terminal;
    private final Style style;
    private final Optional<Tty> tty;

    private Window window = Window.USUAL;
    private boolean singleKeys;
    private boolean borrowed;
    private boolean closed;

    Screen(Terminal terminal, Style style, Optional<Tty> tty) {
        this.terminal = terminal;
        this.style = style;
        this.tty = tty;
    }

    /** A pipe gets no hook: nothing needs restoring, and writing to a full pipe would keep Ctrl-C from ending us. */
    synchronized void open(Runnable onInterrupt) {
        if (style != Style.PIPE) {
            Runtime.getRuntime().addShutdownHook(new Thread(onInterrupt));
        }
        borrowTerminal();
    }

    synchronized boolean takesSingleKeys() {
        return singleKeys;
    }

    synchronized void show(Scene scene) {
        if (!borrowed) {
            return;
        }
        tty.ifPresent(known -> window = known.window());
        if (style.isFullScreen()) {
            terminal.print(CLEAR + String.join(System.lineSeparator(), frames().onScreen(scene)));
            return;
        }
        append(scene);
    }

    synchronized boolean showedTheScene() {
        return !window.isTooSmall();
    }

    // The lock is free while the job is stopped, so that a signal can still close the screen.
    void suspend() {
        giveTerminalBack();
        if (tty.orElseThrow().stopJob()) {
            borrowTerminal();
        }
    }

    synchronized void close(Optional<Summary> summary) {
        if (!closed) {
            closed = true;
            giveTerminalBack();
            summary.ifPresent(this::print);
            terminal.flush();
        }
    }

    private synchronized void borrowTerminal() {
        if (!closed) {
            borrowed = true;
            singleKeys = tty.isPresent() && tty.get().takeSingleKeys();
            control(ENTER_ALTERNATE);
        }
    }

    // The modes come first, since the output may be what failed.
    private synchronized void giveTerminalBack() {
        if (borrowed) {
            borrowed = false;
            tty.ifPresent(Tty::restore);
            control(LEAVE_ALTERNATE);
            terminal.flush();
        }
    }

    private void append(Scene scene) {
        if (scene.error.isPresent()) {
            printLines(frames().questionOf(scene));
            return;
        }
        if (style == Style.SCROLLING_CONSOLE && scene.showsAFall()) {
            terminal.print(System.lineSeparator().repeat(ROWS_TO_SCROLL_AWAY));
        }
        printLines(frames().of(scene));
    }

    // Only a won bridge is shown: after giving up, the player may want to replay the seed without the answer in view.
    private void print(Summary summary) {
        printLines(List.of(""));
        if (summary.score().status().hasCrossed()) {
            printLines(frames().board(summary.score()));
            printLines(List.of(""));
        }
        summary.lines().forEach(terminal::println);
    }

    private void printLines(List<String> lines) {
        lines.forEach(line -> terminal.println(Text.literal(line)));
    }

    private Frames frames() {
        return new Frames(terminal::translate, style.palette(), window, Prompts.of(singleKeys));
    }

    private void control(String sequence) {
        if (style.isFullScreen()) {
            terminal.print(sequence);
        }
    }
}
