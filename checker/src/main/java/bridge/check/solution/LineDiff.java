package bridge.check.solution;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines that turn one text of a file into another. */
public final class LineDiff {

    private static final Pattern AFTER_LINE = Pattern.compile("(?<=\\n)");

    /** Each starts with a space, a minus or a plus, and has its line end. */
    final List<String> lines = new ArrayList<>();

    private final List<String> before;
    private final List<String> after;
    /** For each two rests of the texts, how much they share. A brace or an empty line counts for little. */
    private final int[][] common;
    private int old;
    private int next;

    public LineDiff(String before, String after) {
        this.before = List.of(AFTER_LINE.split(before));
        this.after = List.of(AFTER_LINE.split(after));
        this.common = new int[this.before.size() + 1][this.after.size() + 1];
        fillCommon();
        while (old < this.before.size() || next < this.after.size()) {
            lines.add(nextLine());
        }
    }

    /** Returns the old number of a line, or that of the old line which it replaces or follows. */
    public long oldLineOf(long newLine) {
        return Math.max(1, count(indexOf(newLine) + 1, '+'));
    }

    /** Tells whether a line is new, and replaces no old one. */
    public boolean isAdded(long newLine) {
        int at = indexOf(newLine);
        int start = IntStream.range(0, at + 1).filter(each -> !lines.get(each).startsWith("+")).max().orElse(0);
        return start != at && lines.get(start).startsWith(" ");
    }

    /** Returns the hunks of a unified diff. */
    public String hunks(int context) {
        BitSet shown = new BitSet();
        IntStream.range(0, lines.size()).filter(at -> !lines.get(at).startsWith(" "))
                .forEach(at -> shown.set(Math.max(0, at - context), Math.min(lines.size(), at + context + 1)));
        StringBuilder hunks = new StringBuilder();
        for (int start = shown.nextSetBit(0); start >= 0; start = shown.nextSetBit(shown.nextClearBit(start))) {
            hunks.append(hunk(start, shown.nextClearBit(start)));
        }
        return hunks.toString();
    }

    private int indexOf(long newLine) {
        return IntStream.range(0, lines.size()).filter(end -> count(end + 1, '-') >= newLine).findFirst().orElse(0);
    }

    private String hunk(int start, int end) {
        return "@@ -" + range(start, end, '+') + " +" + range(start, end, '-') + " @@\n" + lines.subList(start, end)
                .stream().map(line -> line.replaceFirst("(?<!\\n)\\z", "\n\\\\ No newline at end of file\n"))
                .collect(Collectors.joining());
    }

    private String range(int start, int end, char otherSide) {
        return count(start, otherSide) + 1 + "," + (count(end, otherSide) - count(start, otherSide));
    }

    /** Counts the first lines, without those of the other side. */
    private long count(int end, char otherSide) {
        return lines.stream().limit(end).filter(line -> line.charAt(0) != otherSide).count();
    }

    private void fillCommon() {
        for (int one = before.size() - 1; one >= 0; one--) {
            for (int other = after.size() - 1; other >= 0; other--) {
                common[one][other] =
                        Math.max(ifKept(one, other), Math.max(common[one + 1][other], common[one][other + 1]));
            }
        }
    }

    private int ifKept(int one, int other) {
        if (!before.get(one).equals(after.get(other))) {
            return -1;
        }
        return common[one + 1][other + 1] + 1 + Math.min(before.get(one).strip().length(), 10);
    }

    private String nextLine() {
        if (old < before.size() && next < after.size() && ifKept(old, next) == common[old][next]) {
            old++;
            return " " + after.get(next++);
        }
        if (old < before.size() && common[old + 1][next] == common[old][next]) {
            return "-" + before.get(old++);
        }
        return "+" + after.get(next++);
    }
}
