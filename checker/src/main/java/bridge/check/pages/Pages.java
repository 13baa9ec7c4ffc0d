package bridge.check.pages;

import bridge.check.report.Report;
import bridge.check.report.Standing;
import bridge.check.solution.LearnerFolder;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Shell;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Keeps a class's folder up to date: each learner's page as soon as they are checked, and then the overview of all. */
public final class Pages implements AutoCloseable {
    private static final Text WHERE = new Text("A page for each is linked from {0}.", "풀이별 문서의 목록은 {0}에 있습니다.");
    private static final Text NOTES = new Text(
            "_Write notes at the very end of this file. A new check renews only the part above them._",
            "_메모는 이 파일의 맨 끝에 적어주세요. 다시 검사해도 메모는 그대로 두고 그 위쪽만 새로 씁니다._");
    private static final Text KEPT = new Text(
            "{0} has edits or a git conflict that the new page cannot keep. That version is kept as {1}.",
            "{0}에 새 문서로 옮길 수 없는 수정 내용이나 git 충돌이 있어, {1}에 그대로 보관했습니다.");
    private static final Text UNWRITTEN = new Text(
            "Cannot write {0}. Close any program that has it open, and check its permissions and the free space.",
            "{0} 파일을 쓸 수 없습니다. 그 파일을 연 프로그램을 닫고, 권한과 남은 공간을 확인해주세요.");
    private static final Text NAMESAKE = new Text(
            "{0} may be another learner's, so it is left alone. If it is the same learner, hand it over:",
            "{0} 문서는 다른 사람의 것일 수 있어 그대로 두었습니다. 같은 사람이라면 이 명령으로 문서를 넘겨주세요:");
    private static final Text MISSING = new Text(
            "The learner of {0} was not found. If their folder has another name now, put it for DIR:",
            "{0} 문서의 풀이를 찾지 못했습니다. 폴더 이름이 바뀌었다면 DIR 자리에 그 폴더를 넣어 실행하세요:");
    private static final Text NO_SUCH_PAGE = new Text("--page needs one solution, and a learner's page in '{0}'.",
            "--page에는 풀이 하나와, '{0}'에 있는 풀이별 문서의 이름을 지정해주세요.");

    private final String given;
    private final PageFolder folder;
    private final Terminal terminal;
    private final String today;
    private final String overviewFile;
    private final Overview overview;
    private final PageOwners owners;
    private final Map<String, StoredPage> pages = new TreeMap<>();
    private final Map<String, Addressee> addressees = new LinkedHashMap<>();
    private boolean isComplete = true;

    /** It may throw a {@link Failure}. */
    public Pages(String given, List<LearnerFolder> learners, Terminal terminal, LocalDate today) {
        this.given = given;
        this.folder = new PageFolder(given);
        this.terminal = terminal;
        this.today = today.toString();
        List<PageFile> overviews = new ArrayList<>();
        folder.files().forEach(file -> StoredPage.of(file).ifPresentOrElse(this::remember, () -> overviews.add(file)));
        Optional<PageFile> last = overviews.stream().min(Comparator.comparing(file -> file.name.length()));
        this.overview = new Overview(last, terminal::translate);
        this.overviewFile = last.map(file -> file.name).orElseGet(() -> folder.reserve("README"));
        this.owners = new PageOwners(new File(given), List.copyOf(pages.values()), learners);
        learners.forEach(learner -> addressees.put(learner.path, addresseeOf(learner, learners)));
    }

    /** Gives the one solution of this run a page that was written for another place. Its own page then goes. */
    public void handOver(String name) {
        String file = new File(name).getName().replaceFirst("(\\.md)?$", ".md");
        if (addressees.size() != 1 || !pages.containsKey(file)) {
            throw new Failure(NO_SUCH_PAGE.with(Visible.of(given)));
        }
        addressees.replaceAll((path, old) -> new Addressee(old.learner, old.learner.names.get(0), file));
    }

    /** A path that was not expected gets no page. */
    public synchronized void write(Report report) {
        Addressee to = addressees.get(report.path());
        if (to != null) {
            writing(to.file, () -> renew(new LearnerPage(report, to.name, terminal::translate), to));
        }
    }

    /** Returns the sentence that tells where it is. */
    public Text writeOverview(boolean verbose) {
        pages.keySet().removeIf(file -> !folder.has(file));
        tellOfPagesLeftAlone();
        String text = withRoomForNotes(overview.text(pages.values(), verbose));
        writing(overviewFile, () -> replace(overviewFile, text, overview.fields(pages.values())));
        return WHERE.with(folder.pathOf(overviewFile));
    }

    /** Tells whether every file could be written. */
    public boolean isComplete() {
        return isComplete;
    }

    @Override
    public void close() {
        folder.close();
    }

    private Addressee addresseeOf(LearnerFolder learner, List<LearnerFolder> all) {
        return owners.pageOf(learner).map(page -> new Addressee(learner, page.learner, page.file)).orElseGet(() -> {
            String name = learner.nameAmong(all);
            return new Addressee(learner, name, folder.reserve(PageFolder.stemOf(name)));
        });
    }

    private void renew(LearnerPage page, Addressee to) throws IOException {
        String text = withRoomForNotes(page.text());
        Optional<StoredPage> same = folder.read(to.file).filter(old -> !old.isEdited() && old.hasTheText(text))
                .flatMap(StoredPage::of).filter(old -> old.way.equals(owners.wayTo(to.learner))
                        && old.place.equals(PageOwners.placeOf(to.learner)));
        same.ifPresent(old -> overview.noteUnchanged(old, today));
        if (same.isEmpty()) {
            StoredPage.of(replace(to.file, text, fieldsOf(to, page.standing()))).ifPresent(this::remember);
            dropThePageBeforeAHandover(to);
        }
    }

    private void dropThePageBeforeAHandover(Addressee to) throws IOException {
        Optional<PageFile> own = owners.pageOf(to.learner).filter(page -> !page.file.equals(to.file))
                .flatMap(page -> folder.read(page.file));
        if (own.filter(page -> page.isEdited() || page.hasNotes()).isPresent()) {
            keep(own.get());
        }
        if (own.isPresent()) {
            folder.delete(own.get().name);
        }
    }

    private List<String> fieldsOf(Addressee to, Standing standing) {
        List<String> fields = new ArrayList<>(List.of(PageFile.field("learner", to.name),
                PageFile.field("place", PageOwners.placeOf(to.learner)),
                PageFile.field("way", owners.wayTo(to.learner)), PageFile.field("written", today)));
        Optional.ofNullable(pages.get(to.file)).ifPresent(before -> fields.addAll(before.changesTo(standing, today)));
        fields.addAll(StoredPage.fieldsOf(standing));
        return fields;
    }

    private void tellOfPagesLeftAlone() {
        Set<String> told = addressees.values().stream().map(to -> to.file).collect(Collectors.toSet());
        owners.missing().filter(page -> !told.contains(page.file)).forEach(overview::noteMissing);
        addressees.values().stream().filter(to -> owners.pageOf(to.learner).isEmpty())
                .forEach(to -> owners.namesakesOf(to.learner).filter(page -> told.add(page.file))
                        .forEach(page -> tell(NAMESAKE, page, to.learner.path)));
        owners.missing().filter(page -> told.add(page.file)).forEach(page -> tell(MISSING, page, "DIR"));
    }

    private void tell(Text why, StoredPage page, String solution) {
        String command = String.join(" ", Shell.ownCommand(), "check", Shell.quoted(solution), "--output",
                Shell.quoted(given), "--page", Shell.quoted(page.file));
        terminal.printProgress(why.with(folder.pathOf(page.file)));
        terminal.printProgress(Text.literal("  " + Visible.of(command)));
    }

    /** Returns the new file. The old one is read only now, since a mentor may have written in it during the run. */
    private PageFile replace(String name, String text, List<String> fields) throws IOException {
        Optional<PageFile> old = folder.read(name);
        if (old.isEmpty() && folder.has(name) && !folder.cannotRead(name)) {
            return replace(folder.reserve(name.replaceFirst("\\.md$", "")), text, fields);
        }
        if (old.filter(PageFile::isEdited).isPresent()) {
            keep(old.get());
        }
        fields.add(0, PageFile.nameField(name));
        return folder.write(name, PageFile.written(text, fields, old), name).orElseThrow();
    }

    private void keep(PageFile edited) throws IOException {
        String copy = folder.reserve(edited.name.replaceFirst("md$", "edited"));
        folder.write(copy, edited.bytes, edited.name);
        terminal.printProgress(KEPT.with(folder.pathOf(edited.name), folder.pathOf(copy)));
    }

    // A file that cannot be written costs no other.
    private void writing(String file, Writing writing) {
        try {
            writing.run();
        } catch (IOException | InvalidPathException cause) {
            terminal.printError(UNWRITTEN.with(folder.pathOf(file)));
            isComplete = false;
        }
    }

    private void remember(StoredPage page) {
        pages.put(page.file, page);
    }

    private String withRoomForNotes(String text) {
        return text.stripTrailing() + "\n\n" + terminal.translate(NOTES) + "\n";
    }

    @FunctionalInterface
    private interface Writing {
        void run() throws IOException;
    }

    /** A learner of this run, with their name on the page and its file. */
    private static final class Addressee {
        private final LearnerFolder learner;
        private final String name;
        private final String file;

        Addressee(LearnerFolder learner, String name, String file) {
            this.learner = learner;
            this.name = name;
            this.file = file;
        }
    }
}
