package bridge.check.pages;

import bridge.check.finding.CheckId;
import bridge.check.report.Standing;
import bridge.check.report.Urgency;
import bridge.check.solution.Names;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a learner's page remembers: whose it is, how they stood, and what changed last. */
final class StoredPage {
    private static final Text SAME = new Text("the same", "변화 없음");
    private static final Text FIRST = new Text("first check", "첫 검사");
    private static final Text MENDED = new Text("mended: {0}", "해결: {0}");
    private static final Text BROKEN = new Text("newly broken: {0}", "새로 실패: {0}");

    final String file;
    final String sum;
    final Identity owner;
    /** It is empty in format 1. */
    final String date;
    final Standing standing;
    private final PageFile page;

    private StoredPage(PageFile page, String learner, Standing standing) {
        this.file = page.name;
        this.sum = page.sum();
        this.owner = new Identity(page, learner);
        this.date = page.value("written");
        this.standing = standing;
        this.page = page;
    }

    /** Returns nothing for an overview. */
    static Optional<StoredPage> of(PageFile page) {
        if (page.isFormatOne()) {
            return FormatOne.learnerOf(page.text)
                    .map(name -> new StoredPage(page, name, FormatOne.standingOf(page.text)));
        }
        return page.values("learner").stream().findFirst().map(name -> new StoredPage(page, name, standingIn(page)));
    }

    static List<String> fieldsOf(Standing standing) {
        List<String> fields = new ArrayList<>(List.of(PageFile.field("verdict", standing.urgency),
                PageFile.field("required", standing.counts), PageFile.field("remark", standing.remark),
                PageFile.field("failed", CheckId.idsOf(standing.failed)),
                PageFile.field("skipped", CheckId.idsOf(standing.skipped))));
        standing.advice.forEach((text, ids) -> fields.add(PageFile.field("advice", CheckId.idsOf(ids) + " = " + text)));
        return fields;
    }

    // Format 1 has only the short name as its title.
    boolean fitsTheName(String name) {
        return Names.areOne(owner.name, name) || Names.areOne(file, PageFolder.stemOf(name) + ".md");
    }

    /** A skipped check neither passes nor fails. The last change stays until there is a newer one. */
    List<String> changesTo(Standing now, String today) {
        Set<CheckId> mended = new TreeSet<>(standing.failed);
        mended.retainAll(now.passed());
        Set<CheckId> broken = new TreeSet<>(now.failed);
        broken.retainAll(standing.passed());
        if (mended.isEmpty() && broken.isEmpty()) {
            return lastChangeAsFields();
        }
        return List.of(PageFile.field("changed", today), PageFile.field("mended", CheckId.idsOf(mended)),
                PageFile.field("broken", CheckId.idsOf(broken)));
    }

    private List<String> lastChangeAsFields() {
        List<String> fields = new ArrayList<>(List.of(PageFile.field("changed", dayOfTheChange())));
        Stream.of("mended", "broken")
                .forEach(key -> page.values(key).forEach(ids -> fields.add(PageFile.field(key, ids))));
        return fields;
    }

    String dayOfTheChange() {
        return page.values("changed").stream().findFirst().orElse(date);
    }

    // Someone may have edited any field.
    private static Standing standingIn(PageFile page) {
        Urgency urgency = Stream.of(Urgency.values()).filter(each -> each.name().equals(page.value("verdict")))
                .findFirst().orElse(Urgency.UNKNOWN);
        List<Integer> counts = Pattern.compile("\\d{1,3}").matcher(page.value("required") + " 0 0 0").results()
                .limit(3).map(count -> Integer.valueOf(count.group())).collect(Collectors.toList());
        Standing standing = new Standing(urgency, counts, page.value("remark"), CheckId.namedIn(page.value("failed")),
                CheckId.namedIn(page.value("skipped")));
        page.values("advice").stream().map(line -> line.split(" = ", 2)).filter(parts -> parts.length == 2)
                .forEach(parts -> standing.advise(parts[1], CheckId.namedIn(parts[0])));
        return standing;
    }

    Text lastChange() {
        if (page.values("mended").isEmpty()) {
            return FIRST;
        }
        List<Text> changes = Stream.of(Map.entry("mended", MENDED), Map.entry("broken", BROKEN))
                .filter(kind -> !page.value(kind.getKey()).isEmpty())
                .map(kind -> kind.getValue().with(page.value(kind.getKey()))).collect(Collectors.toList());
        if (changes.isEmpty()) {
            return SAME;
        }
        return Text.join("; ", changes);
    }
}
