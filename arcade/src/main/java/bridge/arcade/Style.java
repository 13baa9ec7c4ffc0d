package bridge.arcade;

import bridge.terminal.Environment;
import bridge.terminal.Palette;
import java.io.File;

/** How much the terminal can do, from least to most. */
enum Style {
    PIPE,
    PLAIN_TERMINAL,
    /** A Windows console that may not know escapes. Blank lines move an attempt out of sight, and erase nothing. */
    SCROLLING_CONSOLE,
    FULL_SCREEN,
    FULL_SCREEN_IN_COLOR;

    static Style detect(boolean color) {
        if (!Environment.isInteractive()) {
            return PIPE;
        }
        Style style = ofTerminal(new Environment(System.getenv()), Palette.detect(color));
        if (style == PLAIN_TERMINAL && File.separatorChar == '\\') {
            return SCROLLING_CONSOLE;
        }
        return style;
    }

    static Style ofTerminal(Environment environment, Palette palette) {
        if (!environment.understandsEscapes()) {
            return PLAIN_TERMINAL;
        }
        if (palette == Palette.COLOR) {
            return FULL_SCREEN_IN_COLOR;
        }
        return FULL_SCREEN;
    }

    boolean isFullScreen() {
        return compareTo(FULL_SCREEN) >= 0;
    }

    Palette palette() {
        if (this == FULL_SCREEN_IN_COLOR) {
            return Palette.COLOR;
        }
        return Palette.PLAIN;
    }
}
