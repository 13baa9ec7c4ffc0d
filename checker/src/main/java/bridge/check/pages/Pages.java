package bridge.check.pages;

import bridge.check.report.Report;
import bridge.check.report.Standing;
import bridge.check.solution.LearnerFolder;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Keeps a class's folder up to date: each learner's page as soon as they are checked, and then the overview of all. */
public final class Pages implements AutoCloseable {
    private static final Text WHERE = new Text("A page for each is linked from {0}.", "풀이별 문서의 목록은 {0}에 있습니다.");
    private static final Text NOTES = new Text(
            "_Write notes at the very end of this file. A new check renews only the part above them._",
            "_메모는 이 파일의 맨 끝에 적어주세요. 다시 검사해도 메모는 그대로 두고 그 위쪽만 새로 씁니다._");
    private static final Text UNWRITTEN = new Text(
            "Cannot write {0}. Close any program that has it open, and check its permissions and the free space.",
            "{0} 파일을 쓸 수 없습니다. 그 파일을 연 프로그램을 닫고, 권한과 남은 공간을 확인해주세요.");
    private static final Text MISSING = new Text(
            "The learner of {0} was not found, and is not counted. If their folder has another name now, put it for"
                    + " DIR:",
            "{0} 문서의 풀이를 찾지 못해 집계에서 제외했습니다. 폴더 이름이 바뀌었다면 DIR 자리에 그 폴더를 넣어 실행하세요:");

    private final Handover handover;
    private final PageFolder folder;
    private final PageWriter writer;
    private final Terminal terminal;
    private final String today;
    private final String overviewFile;
    private final Overview overview;
    private final Attendance attendance;
    private final Map<String, StoredPage> pages = new TreeMap<>();
    private final Map<String, Addressee> addressees = new HashMap<>();
    private boolean isComplete = true;

    /** It may throw a {@link Failure}. */
    public Pages(Handover handover, Terminal terminal, LocalDate today) {
        this.handover = handover;
        this.folder = new PageFolder(handover.output);
        this.writer = new PageWriter(folder, terminal);
        this.terminal = terminal;
        this.today = today.toString();
        List<PageFile> overviews = new ArrayList<>();
        folder.files().forEach(file -> StoredPage.of(file).ifPresentOrElse(this::remember, () -> overviews.add(file)));
        Optional<PageFile> last = overviews.stream().min(Comparator.comparing(file -> file.name.length()));
        this.attendance = new Attendance(pages.values(), folder.place(),
                place -> place.find(new File(handover.output)).isPresent(), last);
        this.overview = new Overview(last, attendance, terminal::translate);
        this.overviewFile = last.map(file -> file.name).orElseGet(() -> folder.reserve("README"));
    }

    /** Finds each learner's page. It changes no file, and throws a {@link Failure} where only the mentor knows. */
    public void address(List<LearnerFolder> learners) {
        Optional<StoredPage> handed = handover.pageAmong(pages, learners, attendance);
        PageOwners owners = new PageOwners(pages.values(), learners, attendance);
        new OwnerQuestion(handover, folder, owners).askIfOpen();
        List<Recipient> recipients = owners.recipients(learners, handed);
        ClassFolders classes = new ClassFolders(pages.values(), recipients, attendance);
        attendance.take(owners, recipients, classes);
        PageNames names = new PageNames(recipients, pages.values(), classes);
        recipients.forEach(to -> addressees.put(to.learner.path,
                new Addressee(to, names.of(to), classes, folder.place(), folder::reserve)));
    }

    /** A path that was not expected gets no page. */
    public synchronized void write(Report report) {
        Addressee to = addressees.get(report.path());
        if (to != null) {
            writing(to.earlier.map(page -> page.file).orElse(to.file),
                    () -> renew(new LearnerPage(report, to.name, terminal::translate), to));
        }
    }

    /** Returns the sentence that tells where it is. */
    public Text writeOverview(boolean verbose) {
        pages.keySet().removeIf(file -> !folder.has(file));
        pages.values().stream().filter(attendance::isNewlyMissing).forEach(this::tellOfTheMissing);
        String text = withRoomForNotes(overview.text(pages.values(), verbose));
        writing(overviewFile, () -> writer.replace(overviewFile, text, overview.fields(pages.values())));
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

    private void renew(LearnerPage page, Addressee to) throws IOException {
        String text = withRoomForNotes(page.text());
        Optional<StoredPage> same = folder.read(to.file)
                .filter(old -> !old.isEdited() && old.hasTheText(text) && old.hasFields(to.identity))
                .flatMap(StoredPage::of).filter(old -> to.replaced.isEmpty());
        same.ifPresent(old -> overview.noteUnchanged(old, today));
        if (same.isEmpty()) {
            StoredPage.of(writer.writePage(to, text, fieldsOf(to, page.standing()))).ifPresent(this::remember);
        }
    }

    private List<String> fieldsOf(Addressee to, Standing standing) {
        List<String> fields = new ArrayList<>(to.identity);
        fields.add(PageFile.field("written", today));
        to.earlier.ifPresent(before -> fields.addAll(before.changesTo(standing, today)));
        fields.addAll(StoredPage.fieldsOf(standing));
        return fields;
    }

    private void tellOfTheMissing(StoredPage page) {
        terminal.printProgress(MISSING.with(folder.pathOf(page.file)));
        terminal.printProgress(Text.literal("  " + Visible.of(handover.commands.withPage(page.file, "DIR"))));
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
}
