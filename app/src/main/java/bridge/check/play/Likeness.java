package bridge.check.play;

/** Tells how much a printed line looks like an expected one, from 0 to 1. */
final class Likeness {

    /** From here on, a line is taken for the expected one with a mistake in it. */
    static final double ENOUGH = 0.5;

    private static final double SAME_ROLE = 0.6;
    private static final double NEARLY = 0.9;

    private Likeness() {
    }

    static double of(Line expected, Line printed) {
        if (!printed.isCompared()) {
            return 0;
        }
        if (expected.key.equals(printed.key)) {
            return 1;
        }
        return NEARLY * ofTexts(bare(expected.text), bare(printed.text));
    }

    static boolean isMap(String line) {
        return Topic.of(line) == Topic.MAP;
    }

    static String bare(String line) {
        return line.replaceAll("\\s|" + ErrorLine.COLOR, "");
    }

    // Two swapped rows of a map are two changed lines, so being the other row is worth no more than being a row.
    private static double ofTexts(String expected, String printed) {
        if (isMap(expected) && (isMap(printed) || Fact.MAP.isIn(printed)) || expected.startsWith(ErrorLine.START)) {
            return SAME_ROLE;
        }
        if (expected.equals(printed) || !expected.isEmpty() && printed.contains(expected)) {
            return 1;
        }
        return sharedCharacters(expected, printed) * 2.0 / (expected.length() + printed.length());
    }

    private static int sharedCharacters(String expected, String printed) {
        StringBuilder unmatched = new StringBuilder(expected);
        for (char character : printed.toCharArray()) {
            int at = unmatched.indexOf(String.valueOf(character));
            if (at >= 0) {
                unmatched.deleteCharAt(at);
            }
        }
        return expected.length() - unmatched.length();
    }
}
