package bridge.arcade;

import bridge.terminal.Terminal;

/** Reads one key at a time: a character, or the escape sequence of an arrow. The end of input reads as Ctrl-D. */
final class KeyReader {

    private static final int ESCAPE = 27;
    private static final int LONGEST_SEQUENCE = 16;

    private final Terminal terminal;

    KeyReader(Terminal terminal) {
        this.terminal = terminal;
    }

    // Esc alone means nothing, and must not swallow the key after it.
    Keystroke read() {
        char first = next();
        while (first == ESCAPE) {
            first = next();
            if (first == '[' || first == 'O') {
                return new Keystroke(sequenceFrom(first));
            }
        }
        return new Keystroke(characterFrom(first));
    }

    private String characterFrom(char first) {
        if (Character.isHighSurrogate(first)) {
            return new String(new char[] {first, next()});
        }
        return String.valueOf(first);
    }

    private String sequenceFrom(char opener) {
        StringBuilder sequence = new StringBuilder().append((char) ESCAPE).append(opener);
        char last;
        do {
            last = next();
            sequence.append(last);
        } while (last >= ' ' && last < '@' && sequence.length() < LONGEST_SEQUENCE);
        return sequence.toString();
    }

    private char next() {
        return terminal.readCharacter().orElse(Keystroke.CTRL_D);
    }
}
