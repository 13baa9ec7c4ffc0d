package bridge.terminal;

import bridge.text.Text;

/** Colour, or the lack of it. */
public enum Palette {
    PLAIN,
    COLOR;

    /** Colour needs a terminal that understands it, and a user who has not turned it off. */
    public static Palette detect(boolean wanted) {
        return of(new Environment(System.getenv()), wanted && Environment.isInteractive());
    }

    static Palette of(Environment environment, boolean wanted) {
        if (wanted && environment.allowsColor() && environment.understandsEscapes()) {
            return COLOR;
        }
        return PLAIN;
    }

    public String paint(Ink ink, String text) {
        if (this == PLAIN) {
            return text;
        }
        return "\033[" + ink.code + "m" + text + "\033[0m";
    }

    public Text paint(Ink ink, Text text) {
        return Text.literal(paint(ink, "{0}")).with(text);
    }
}
