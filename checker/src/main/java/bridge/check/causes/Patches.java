package bridge.check.causes;

import bridge.check.finding.Detail;
import bridge.check.finding.Patch;
import bridge.check.solution.LineDiff;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes the difference between two versions as a patch. */
public final class Patches {

    private static final int CONTEXT = 3;
    /** A byte that was not UTF-8 cannot be written back, and a control character would act on the terminal. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\uFFFD\\p{Cc}&&[^\\t\\r\\n]]|\\r(?!\\n)");

    private final StringBuilder diff = new StringBuilder();
    private final List<Detail> changes = new ArrayList<>();
    private final Map<String, String> mended = new HashMap<>();
    private boolean isAllUtf8 = true;

    private Patches() {
    }

    /** Returns nothing if a changed file is not saved so that a patch could match it. */
    public static Optional<Patch> between(List<SourceFile> before, List<SourceFile> after) {
        Patches patch = new Patches();
        if (!IntStream.range(0, before.size()).filter(at -> !before.get(at).text.equals(after.get(at).text))
                .allMatch(at -> patch.add(before.get(at), after.get(at).text))) {
            return Optional.empty();
        }
        return Optional.of(new Patch(patch.diff.toString(), patch.changes, patch.mendedFiles()));
    }

    private Map<String, String> mendedFiles() {
        if (!isAllUtf8) {
            return Map.of();
        }
        return mended;
    }

    private boolean add(SourceFile file, String changed) {
        mended.put(file.path, changed);
        isAllUtf8 &= file.isUtf8;
        return add(file, new LineDiff(file.text, changed));
    }

    // Without git's own header, the paths count from the folder in which it is applied, even inside another repository.
    private boolean add(SourceFile file, LineDiff lines) {
        Optional<String> hunks = IntStream.iterate(CONTEXT, context -> context > 0, context -> context - 1)
                .mapToObj(lines::hunks).filter(text -> !UNWRITABLE.matcher(file.path + text).find()).findFirst();
        String name = file.path.replaceFirst("(.* .*)", "$1\t");
        diff.append("--- a/").append(name).append("\n+++ b/").append(name).append("\n").append(hunks.orElse(""));
        changes.add(Detail.Kind.PATCH.of(Text.literal(Visible.of(file.path))));
        lines.hunks(0).lines().skip(1).forEach(line -> changes.add(shown(line)));
        return hunks.isPresent() && !file.hasByteOrderMark;
    }

    private static Detail shown(String line) {
        Text code = Text.literal(Visible.of(line.substring(1).replace("\t", "    ")));
        if (line.startsWith("+")) {
            return Detail.Kind.ADDED.of(code);
        }
        if (line.startsWith("-")) {
            return Detail.Kind.REMOVED.of(code);
        }
        return Detail.Kind.UNLABELLED.of(Text.literal("..."));
    }
}
