package bridge.arcade;

import bridge.terminal.Terminal;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Shows frames: in place on the alternate screen, where no earlier attempt can be scrolled back to, or one after
 * another as plain text. Ctrl-C closes it from another thread, and nothing is drawn after that.
 */
final class Screen {

    private static final String ENTER_ALTERNATE = "\033[?1049h";
    private static final String LEAVE_ALTERNATE = "\033[?1049l";
    // Home, then erase below: some terminals copy the screen into their history on "erase all".
    private static final String CLEAR = "\033[H\033[J";
    private static final String PROMPT = "  > ";
    private static final Text BLANK = Text.literal("");

    private final Terminal terminal;
    private final Style style;
    private final Frames frames;

    private Frame frame;
    private boolean closed;

    Screen(Terminal terminal, Style style) {
        this.terminal = terminal;
        this.style = style;
        this.frames = new Frames(style);
    }

    /** A pipe gets no hook: nothing needs restoring, and writing to a full pipe would keep Ctrl-C from ending us. */
    synchronized void open(Runnable onInterrupt) {
        if (style != Style.PIPE) {
            Runtime.getRuntime().addShutdownHook(new Thread(onInterrupt));
        }
        control(ENTER_ALTERNATE);
    }

    void askLength() {
        frame = frames.askingLength();
        draw(frame.lines());
    }

    /** Shows the board and the next question. A won board comes with the summary instead. */
    void show(Score score) {
        if (!score.status().hasCrossed()) {
            frame = frames.of(score);
            draw(frame.lines());
        }
    }

    void showError(Text reason) {
        Frame withError = frame.withNotice(style.paint(Ink.DANGER, Text.literal("[ERROR] {0}").with(reason)));
        if (style.isFullScreen()) {
            draw(withError.lines());
            return;
        }
        draw(withError.footer());
    }

    Optional<String> readLine() {
        return terminal.readLine();
    }

    synchronized void close(Optional<Summary> summary) {
        if (!closed) {
            closed = true;
            control(LEAVE_ALTERNATE);
            summary.ifPresent(this::print);
            terminal.flush();
        }
    }

    // Only a won bridge is shown: after giving up, the player may want to replay the seed without the answer in view.
    private void print(Summary summary) {
        terminal.println(BLANK);
        if (summary.score().status().hasCrossed()) {
            frames.board(summary.score()).forEach(terminal::println);
            terminal.println(BLANK);
        }
        summary.lines().forEach(terminal::println);
    }

    private synchronized void draw(List<Text> lines) {
        if (!closed) {
            control(CLEAR);
            terminal.println(BLANK);
            lines.forEach(terminal::println);
            control(PROMPT);
        }
    }

    private void control(String sequence) {
        if (style.isFullScreen()) {
            terminal.print(sequence);
        }
    }
}
