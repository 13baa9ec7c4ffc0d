package bridge.check.solution;

import java.io.Serializable;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text to put in the place of a span of a source file. No line moves, so a changed game names the same lines. */
public final class Edit implements Serializable {
    private static final long serialVersionUID = 1L;

    private final int start;
    private final int end;
    private final String text;

    public Edit(long start, long end, String text) {
        this.start = (int) start;
        this.end = (int) end;
        this.text = text;
    }

    /** Texts for one position go in in the order given. */
    static String applied(Stream<Edit> edits, String source) {
        StringBuilder changed = new StringBuilder();
        int done = 0;
        for (Edit edit : edits.sorted(Comparator.comparingInt(each -> each.start)).collect(Collectors.toList())) {
            changed.append(source, done, Math.max(done, edit.start)).append(edit.text)
                    .append(source.substring(edit.start, edit.end).replaceAll("[^\\r\\n]", ""));
            done = Math.max(done, edit.end);
        }
        return changed.append(source, done, source.length()).toString();
    }
}
