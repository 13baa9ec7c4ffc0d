package bridge.check.transcript;

import java.util.ArrayList;
import java.util.List;

/** Pairs the lines printed after one input with those expected, in order, so that the pairs are most alike. */
final class Alignment {

    private static final double ROUNDING = 1e-9;
    /** From here on, a line is taken for the expected one with a mistake in it. */
    private static final double ALIKE_ENOUGH = 0.5;
    private static final double SAME_ROLE = 0.6;
    private static final double NEARLY = 0.9;

    private final List<Line> expected;
    private final List<Line> printed;
    /** The best total likeness of what follows a number of expected and of printed lines. */
    private final double[][] best;

    private int nextExpected;
    private int nextPrinted;

    private Alignment(List<Line> expected, List<Line> printed) {
        this.expected = expected;
        this.printed = printed;
        this.best = new double[expected.size() + 1][printed.size() + 1];
        for (int wanted = expected.size() - 1; wanted >= 0; wanted--) {
            for (int got = printed.size() - 1; got >= 0; got--) {
                best[wanted][got] =
                        Math.max(ifPaired(wanted, got), Math.max(best[wanted + 1][got], best[wanted][got + 1]));
            }
        }
    }

    static List<Row> of(List<Line> expected, List<Line> printed) {
        Alignment alignment = new Alignment(expected, printed);
        List<Row> rows = new ArrayList<>();
        while (alignment.nextExpected < expected.size() || alignment.nextPrinted < printed.size()) {
            rows.add(alignment.nextRow());
        }
        return rows;
    }

    private Row nextRow() {
        boolean hasExpected = nextExpected < expected.size();
        boolean hasBoth = hasExpected && nextPrinted < printed.size();
        if (hasBoth && isBest(ifPaired(nextExpected, nextPrinted))) {
            return pair(expected.get(nextExpected++), printed.get(nextPrinted++));
        }
        if (hasExpected && isBest(best[nextExpected + 1][nextPrinted]) && !(hasBoth && comesFirst())) {
            return Row.missing(expected.get(nextExpected++));
        }
        return unpaired(printed.get(nextPrinted++));
    }

    // Only the heading of the result, among the lines that are not compared, is known to stand before a fact.
    private boolean comesFirst() {
        return !printed.get(nextPrinted).isCompared() && nextPrinted < printed.size() - 1
                && !ErrorLine.is(expected.get(nextExpected));
    }

    private boolean isBest(double total) {
        return total >= best[nextExpected][nextPrinted] - ROUNDING;
    }

    private double ifPaired(int wanted, int got) {
        double likeness = likenessOf(expected.get(wanted), printed.get(got));
        if (likeness < ALIKE_ENOUGH) {
            return -1;
        }
        return likeness + best[wanted + 1][got + 1];
    }

    private static Row pair(Line wanted, Line got) {
        if (wanted.key.equals(got.key)) {
            return new Row(Row.Kind.SAME, wanted.text, got);
        }
        return new Row(Row.Kind.CHANGED, wanted.text, got);
    }

    private static Row unpaired(Line got) {
        if (got.isCompared()) {
            return new Row(Row.Kind.EXTRA, "", got);
        }
        return new Row(Row.Kind.SAME, "", got);
    }

    /** Tells how much a printed line looks like an expected one, from 0 to 1. */
    private static double likenessOf(Line expected, Line printed) {
        if (!printed.isCompared()) {
            return 0;
        }
        if (expected.key.equals(printed.key)) {
            return 1;
        }
        return NEARLY * likenessOfTexts(Line.bare(expected.text), Line.bare(printed.text));
    }

    // Two swapped rows of a map are two changed lines, so being the other row is worth no more than being a row.
    private static double likenessOfTexts(String expected, String printed) {
        boolean printsMap = LineKind.isMap(printed) || LineKind.MAP.isStatedIn(printed);
        if (LineKind.isMap(expected) && printsMap || expected.startsWith(ErrorLine.START)) {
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
