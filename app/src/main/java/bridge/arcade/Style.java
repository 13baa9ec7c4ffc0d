package bridge.arcade;

import bridge.terminal.Environment;
import bridge.text.Text;

/** How much the terminal can do, from least to most. */
enum Style {
    PIPE,
    PLAIN_TERMINAL,
    FULL_SCREEN,
    FULL_SCREEN_IN_COLOR;

    static Style detect(boolean color) {
        if (!Environment.isInteractive()) {
            return PIPE;
        }
        return ofTerminal(new Environment(System.getenv()), color);
    }

    static Style ofTerminal(Environment environment, boolean color) {
        if (!environment.understandsEscapes()) {
            return PLAIN_TERMINAL;
        }
        if (color && environment.allowsColor()) {
            return FULL_SCREEN_IN_COLOR;
        }
        return FULL_SCREEN;
    }

    boolean isFullScreen() {
        return compareTo(FULL_SCREEN) >= 0;
    }

    String paint(Ink ink, String text) {
        if (this != FULL_SCREEN_IN_COLOR) {
            return text;
        }
        return "\033[" + ink.code + "m" + text + "\033[0m";
    }

    Text paint(Ink ink, Text text) {
        return Text.literal(paint(ink, "{0}")).with(text);
    }
}
