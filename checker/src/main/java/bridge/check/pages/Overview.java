package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.report.Markdown;
import bridge.check.report.MarkdownOverview;
import bridge.check.report.Standing;
import bridge.text.Text;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table of all who have a page. It remembers when each page was last found unchanged. */
final class Overview {
    private static final List<Text> COLUMNS =
            List.of(new Text("Checked", "검사한 날"), new Text("Last change", "마지막 변화"));
    private static final Text NOT_FOUND = new Text("{0} **(not found, not counted)**", "{0} **(찾지 못해 집계에서 제외)**");
    private static final String UNCHANGED = "unchanged";

    // It knows a page by its checksum, so what it says ends when the page is renewed.
    private final Map<String, String> unchangedOn = new TreeMap<>();
    private final Attendance attendance;
    private final Function<Text, String> translation;

    Overview(Optional<PageFile> last, Attendance attendance, Function<Text, String> translation) {
        this.translation = translation;
        this.attendance = attendance;
        last.ifPresent(file -> file.values(UNCHANGED).stream().map(line -> line.split(" "))
                .forEach(sumAndDate -> unchangedOn.put(sumAndDate[0], sumAndDate[sumAndDate.length - 1])));
    }

    void noteUnchanged(StoredPage page, String today) {
        unchangedOn.put(page.sum, today);
    }

    String text(Collection<StoredPage> pages, boolean verbose) {
        List<StoredPage> listed = Standing.worstFirst(List.copyOf(pages), page -> page.standing);
        MarkdownOverview top = new MarkdownOverview(translation, COLUMNS);
        return String.join("\n\n", top.paragraphs(listed.stream().filter(page -> !attendance.isMissing(page))
                        .map(page -> page.standing).collect(Collectors.toList()),
                listed.stream().map(page -> top.row(linkTo(page), page.standing, historyOf(page))), verbose));
    }

    List<String> fields(Collection<StoredPage> pages) {
        Stream<String> unchanged = pages.stream().filter(page -> unchangedOn.containsKey(page.sum))
                .map(page -> PageFile.field(UNCHANGED, page.sum + " " + unchangedOn.get(page.sum)));
        return Stream.concat(unchanged, attendance.fields(pages)).collect(Collectors.toList());
    }

    private List<String> historyOf(StoredPage page) {
        return List.of(Markdown.text(unchangedOn.getOrDefault(page.sum, page.date)),
                Markdown.text((page.dayOfTheChange() + " " + translation.apply(page.lastChange())).strip()));
    }

    private String linkTo(StoredPage page) {
        String link = "[" + Markdown.code(page.file.replaceFirst("\\.md$", "")) + "]("
                + URLEncoder.encode(page.file, UTF_8).replace("+", "%20") + ")";
        if (attendance.isMissing(page)) {
            return translation.apply(NOT_FOUND.with(link));
        }
        return link;
    }
}
