package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.report.Markdown;
import bridge.check.report.MarkdownOverview;
import bridge.check.report.Report;
import bridge.check.report.Standing;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import java.net.URLEncoder;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Keeps a class's folder up to date: each learner's page as soon as they are checked, and then the overview of all. */
public final class Pages implements AutoCloseable {
    private static final Text WHERE = new Text("A page for each is linked from {0}.", "풀이별 문서의 목록은 {0}에 있습니다.");
    private static final Text NOTES = new Text(
            "_Write notes at the very end of this file. A new check renews only the part above them._",
            "_메모는 이 파일의 맨 끝에 적어주세요. 다시 검사해도 메모는 그대로 두고 그 위쪽만 새로 씁니다._");
    private static final Text KEPT = new Text(
            "Someone wrote inside the checker's part of {0}. That version is kept as {1}.",
            "{0}에서 검사기가 쓴 부분이 수정되어 있어, 수정된 문서를 {1}에 따로 보관했습니다.");
    private static final List<Text> COLUMNS =
            List.of(new Text("Checked", "검사한 날"), new Text("Since the check before", "지난 검사와 비교"));
    private static final String UNCHANGED = "unchanged";

    private final PageFolder folder;
    private final Terminal terminal;
    private final String today;
    private final String overview;
    private final PageNames names;
    private final Map<String, StoredPage> pages = new TreeMap<>();
    /** When each page, by its checksum, was last found unchanged. The overview holds that, and the page stays. */
    private final Map<String, String> unchangedOn = new TreeMap<>();

    /** Each path has the names of its learner's folder and the one above. It may throw a {@link Failure}. */
    public Pages(String given, Map<String, List<String>> namesOfPath, Terminal terminal, LocalDate today) {
        this.folder = new PageFolder(given);
        this.terminal = terminal;
        this.today = today.toString();
        List<PageFile> overviews = new ArrayList<>();
        folder.files().forEach(file -> StoredPage.of(file).ifPresentOrElse(this::remember, () -> overviews.add(file)));
        Optional<PageFile> last = overviews.stream().min(Comparator.comparing(file -> file.name.length()));
        last.ifPresent(file -> file.values(UNCHANGED).stream().map(line -> line.split(" "))
                .forEach(sumAndDate -> unchangedOn.put(sumAndDate[0], sumAndDate[sumAndDate.length - 1])));
        this.overview = last.map(file -> file.name).orElseGet(() -> folder.reserve("README"));
        this.names = new PageNames(folder, List.copyOf(pages.values()), namesOfPath);
    }

    /** A path that was not expected gets no page. */
    public synchronized void write(Report report) {
        String file = names.fileOf(report.path());
        if (file == null) {
            return;
        }
        LearnerPage page = new LearnerPage(report, names.learnerOf(report.path()), terminal::translate);
        String text = withRoomForNotes(page.text());
        if (!isFoundUnchanged(file, text, report)) {
            StoredPage.of(replace(file, text, fieldsOf(report, page.standing()))).ifPresent(this::remember);
        }
    }

    /** Returns the sentence that tells where it is. */
    public Text writeOverview(boolean verbose) {
        pages.keySet().removeIf(file -> !folder.has(file));
        List<StoredPage> listed = Standing.worstFirst(List.copyOf(pages.values()), page -> page.standing);
        unchangedOn.keySet().retainAll(listed.stream().map(page -> page.sum).collect(Collectors.toSet()));
        MarkdownOverview top = new MarkdownOverview(terminal::translate, COLUMNS);
        List<Standing> standings = listed.stream().map(page -> page.standing).collect(Collectors.toList());
        String text = String.join("\n\n", top.paragraphs(standings,
                listed.stream().map(page -> top.row(linkTo(page.file), page.standing, historyOf(page))), verbose));
        List<String> fields = new ArrayList<>();
        unchangedOn.forEach((sum, date) -> fields.add(PageFile.field(UNCHANGED, sum + " " + date)));
        return WHERE.with(folder.pathOf(replace(overview, withRoomForNotes(text), fields).name));
    }

    @Override
    public void close() {
        folder.close();
    }

    private void remember(StoredPage page) {
        pages.put(page.file, page);
    }

    private boolean isFoundUnchanged(String file, String text, Report report) {
        Optional<StoredPage> same = folder.read(file).filter(old -> !old.isEdited() && old.hasTheText(text))
                .flatMap(StoredPage::of).filter(old -> old.folder.equals(PageNames.placeOf(report.path())));
        same.ifPresent(old -> unchangedOn.put(old.sum, today));
        return same.isPresent();
    }

    private List<String> fieldsOf(Report report, Standing standing) {
        List<String> fields = new ArrayList<>(List.of(PageFile.field("learner", names.learnerOf(report.path())),
                PageFile.field("folder", PageNames.placeOf(report.path())), PageFile.field("written", today)));
        Optional.ofNullable(pages.get(names.fileOf(report.path())))
                .ifPresent(before -> fields.addAll(before.changesTo(standing)));
        fields.addAll(StoredPage.fieldsOf(standing));
        return fields;
    }

    /** Returns the new file. The old one is read only now, since a mentor may have written in it during the run. */
    private PageFile replace(String name, String text, List<String> fields) {
        Optional<PageFile> old = folder.read(name);
        if (old.isEmpty() && folder.has(name)) {
            return replace(folder.reserve(name.replaceFirst("\\.md$", "")), text, fields);
        }
        old.filter(PageFile::isEdited).ifPresent(this::keep);
        fields.add(0, PageFile.nameField(name));
        byte[] bytes = PageFile.written(text, fields, old);
        folder.write(name, bytes);
        return PageFile.of(name, bytes).orElseThrow();
    }

    private void keep(PageFile edited) {
        String copy = folder.reserve(edited.name.replaceFirst("md$", "edited"));
        folder.write(copy, edited.bytes);
        terminal.printProgress(KEPT.with(folder.pathOf(edited.name), folder.pathOf(copy)));
    }

    private String withRoomForNotes(String text) {
        return text.stripTrailing() + "\n\n" + terminal.translate(NOTES) + "\n";
    }

    private List<String> historyOf(StoredPage page) {
        if (unchangedOn.containsKey(page.sum)) {
            return List.of(Markdown.text(unchangedOn.get(page.sum)), terminal.translate(StoredPage.SAME));
        }
        return List.of(Markdown.text(page.date), Markdown.text(terminal.translate(page.change)));
    }

    private static String linkTo(String file) {
        return "[" + Markdown.code(file.replaceFirst("\\.md$", "")) + "]("
                + URLEncoder.encode(file, UTF_8).replace("+", "%20") + ")";
    }
}
