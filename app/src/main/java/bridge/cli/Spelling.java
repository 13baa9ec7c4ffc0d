package bridge.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the word that a mistyped one was meant to be. */
final class Spelling {

    private Spelling() {
    }

    /** Returns the candidate that is the fewest edits away, case and dashes aside; the first among equals. */
    static String nearest(String typed, List<String> candidates) {
        return Collections.min(candidates, Comparator.comparingInt(word -> distance(bare(typed), bare(word))));
    }

    private static String bare(String word) {
        return word.replace("-", "").toLowerCase(Locale.ROOT);
    }

    // Levenshtein's distance, except that a word and its abbreviation are no distance apart.
    private static int distance(String typed, String word) {
        if (word.startsWith(typed) || typed.startsWith(word)) {
            return 0;
        }
        int[] row = IntStream.rangeClosed(0, word.length()).toArray();
        for (char letter : typed.toCharArray()) {
            row = nextRow(row, letter, word);
        }
        return row[word.length()];
    }

    private static int[] nextRow(int[] above, char letter, String word) {
        int[] row = new int[above.length];
        row[0] = above[0] + 1;
        for (int at = 1; at < row.length; at++) {
            int replaced = above[at - 1];
            if (letter != word.charAt(at - 1)) {
                replaced++;
            }
            row[at] = Math.min(replaced, Math.min(above[at], row[at - 1]) + 1);
        }
        return row;
    }
}
