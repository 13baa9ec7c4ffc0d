package bridge.check.solution;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text to put in the place of a span of a source file. It is written with LF, and with a form feed for each indent. */
public final class Edit implements Serializable {

    /** Marks where the line is broken if it comes out too long. */
    public static final String MAY_WRAP = "\0WRAP\0";
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_LINE = 120;
    private static final Pattern FIRST_INDENT = Pattern.compile("(?m)^(\\t| {2,4})(?=[a-zA-Z@])");

    private final int start;
    private final int end;
    private final String text;

    public Edit(long start, long end, String text) {
        this.start = (int) start;
        this.end = (int) end;
        this.text = text;
    }

    public Edit rewritten(UnaryOperator<String> change) {
        return new Edit(start, end, change.apply(text));
    }

    /** The texts get the source's own line ends and indent. Those for one position go in in the order given. */
    static String applied(Stream<Edit> edits, String source) {
        StringBuilder changed = new StringBuilder();
        int done = 0;
        for (Edit edit : inOrder(edits)) {
            changed.append(source, done, Math.max(done, edit.start)).append(indentedAs(source, edit.text));
            done = Math.max(done, edit.end);
        }
        return LineEnds.asIn(source, Pattern.compile("(?m)^([ \\t]*).*" + MAY_WRAP + ".*")
                .matcher(changed.append(source, done, source.length()))
                .replaceAll(line -> Matcher.quoteReplacement(wrapped(line, source))));
    }

    // Several repairs in one file may each need the same import.
    private static List<Edit> inOrder(Stream<Edit> edits) {
        Set<String> imports = new HashSet<>();
        return edits.filter(edit -> !edit.text.strip().startsWith("import ") || imports.add(edit.text))
                .sorted(Comparator.comparingInt(each -> each.start)).collect(Collectors.toList());
    }

    private static String wrapped(MatchResult line, String source) {
        String whole = line.group().replace(MAY_WRAP, "");
        if (whole.length() <= LONGEST_LINE) {
            return whole;
        }
        return line.group().replaceFirst(MAY_WRAP, indentedAs(source, "\n" + line.group(1) + "\f\f"))
                .replace(MAY_WRAP, "");
    }

    private static String indentedAs(String source, String code) {
        String indent = FIRST_INDENT.matcher(source).results().map(MatchResult::group).findFirst().orElse("    ");
        return code.replace("\f", indent);
    }
}
