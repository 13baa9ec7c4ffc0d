package bridge.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the word that a mistyped one was meant to be. */
final class Spelling {

    private static final int SHORT_WORD = 5;

    private Spelling() {
    }

    /** Returns the candidate that is the fewest edits away, case and dashes aside, if that is a likely slip. */
    static Optional<String> nearest(String typed, List<String> candidates) {
        String bare = bare(typed);
        return candidates.stream()
                .filter(word -> !bare.isEmpty() && distance(bare, bare(word)) <= mostSlipsIn(bare))
                .min(Comparator.comparingInt(word -> distance(bare, bare(word))));
    }

    private static String bare(String word) {
        return word.replace("-", "").toLowerCase(Locale.ROOT);
    }

    private static int mostSlipsIn(String word) {
        if (word.length() <= SHORT_WORD) {
            return 1;
        }
        return 2;
    }

    // A word and its abbreviation are no distance apart.
    private static int distance(String typed, String word) {
        if (word.startsWith(typed) || typed.startsWith(word)) {
            return 0;
        }
        int edits = 1;
        while (edits <= mostSlipsIn(typed) && !isWithin(edits, typed, word)) {
            edits++;
        }
        return edits;
    }

    /** An edit drops a letter, adds one, replaces one, or swaps two neighbours. */
    private static boolean isWithin(int edits, String typed, String word) {
        if (typed.isEmpty() || word.isEmpty()) {
            return typed.length() + word.length() <= edits;
        }
        if (typed.charAt(0) == word.charAt(0)) {
            return isWithin(edits, typed.substring(1), word.substring(1));
        }
        return edits > 0 && editsOfStart(typed, word.charAt(0)).anyMatch(edited -> isWithin(edits - 1, edited, word));
    }

    private static Stream<String> editsOfStart(String typed, char wanted) {
        String rest = typed.substring(1);
        return Stream.of(rest, wanted + typed, wanted + rest, typed.replaceFirst("(?s)(.)(.)", "$2$1"));
    }
}
