package bridge.arcade;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The size of the terminal, in columns and rows. */
final class Window {

    /** For a pipe, and for a terminal that does not tell its size. */
    static final Window USUAL = new Window(80, 24);
    static final Window SMALLEST = new Window(40, 12);

    private static final String INDENT = "  ";
    private static final char FIRST_WIDE = '\u1100';

    final int columns;
    final int rows;

    Window(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    boolean isTooSmall() {
        return columns < SMALLEST.columns || rows < SMALLEST.rows;
    }

    /** Breaks a line to fit: between two key hints if it can, or else between two words. */
    List<String> wrap(String line) {
        List<String> lines = new ArrayList<>();
        String rest = line;
        while (fitting(rest) < rest.length() && fitting(rest) > INDENT.length()) {
            int cut = breakIn(rest, fitting(rest));
            lines.add(rest.substring(0, cut).stripTrailing());
            rest = INDENT + rest.substring(cut).strip();
        }
        lines.add(rest);
        return lines;
    }

    /** Returns how many characters fit on a row. Hangul takes two columns, and so may any other wide sign. */
    int fitting(String line) {
        int width = 0;
        for (int at = 0; at < line.length(); at++) {
            width += widthOf(line.charAt(at));
            if (width > columns) {
                return at;
            }
        }
        return line.length();
    }

    private static int breakIn(String line, int limit) {
        return IntStream.of(line.lastIndexOf("   ", limit), line.lastIndexOf(' ', limit))
                .filter(at -> at > INDENT.length())
                .findFirst()
                .orElse(limit);
    }

    private static int widthOf(char character) {
        if (character >= FIRST_WIDE) {
            return 2;
        }
        return 1;
    }
}
