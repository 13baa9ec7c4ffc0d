package bridge.arcade;

import bridge.terminal.Terminal;

/** Reads one key at a time: a character, or the escape sequence of an arrow. The end of input reads as Ctrl-D. */
final class KeyReader {

    private static final int ESCAPE = 27;
    private static final int BELL = 7;
    private static final int LONGEST_SEQUENCE = 128;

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
                return keyUnlessReply(sequenceFrom(first));
            }
            first = pastReply(first);
        }
        return new Keystroke(characterFrom(first));
    }

    private Keystroke keyUnlessReply(String sequence) {
        if (Keystroke.TERMINAL_REPLY.matcher(sequence).matches()) {
            return read();
        }
        return new Keystroke(sequence);
    }

    /** Given the character after Esc, it skips a reply in the form of a string, and returns what follows. */
    private char pastReply(char opener) {
        if (opener == '\\') {
            return next();
        }
        if (Keystroke.OPENS_A_STRING.indexOf(opener) < 0) {
            return opener;
        }
        return pastString(next());
    }

    // A string ends with BEL or with Esc and a backslash. Alt-] opens one too, so any control key ends it.
    private char pastString(char first) {
        char last = first;
        while (Keystroke.STARTS_A_REPLY.indexOf(first) >= 0 && last >= ' ') {
            last = next();
        }
        if (last == BELL) {
            return next();
        }
        return last;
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
