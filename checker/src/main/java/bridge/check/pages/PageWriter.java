package bridge.check.pages;

import bridge.terminal.Terminal;
import bridge.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a file of {@code --output} so that nothing that a mentor wrote is lost. */
final class PageWriter {
    private static final Text KEPT = new Text(
            "{0} has edits or a git conflict that the new page cannot keep. That version is kept as {1}.",
            "{0}에 새 문서로 옮길 수 없는 수정 내용이나 git 충돌이 있어, {1}에 그대로 보관했습니다.");
    private static final Text REPLACED = new Text(
            "--page replaces {0}, in which you have written. That page is kept as {1}.",
            "--page로 다른 문서를 넘겨받았으므로, 직접 적으신 내용이 있는 {0} 문서는 {1}에 그대로 보관했습니다.");

    private final PageFolder folder;
    private final Terminal terminal;

    PageWriter(PageFolder folder, Terminal terminal) {
        this.folder = folder;
        this.terminal = terminal;
    }

    /** Returns the new file. A page that it replaces goes only once its notes stand in an edited version. */
    PageFile writePage(Addressee to, String text, List<String> fields) throws IOException {
        Optional<PageFile> replaced = to.replaced.flatMap(page -> folder.read(page.file));
        if (replaced.filter(page -> page.isEdited() || page.hasNotes()).isPresent()) {
            keep(replaced.get(), REPLACED);
        }
        if (replaced.isPresent()) {
            folder.delete(replaced.get().name);
        }
        return underItsPresentName(to, text, fields);
    }

    /** Returns the new file. The old one is read only now, since a mentor may have written in it during the run. */
    PageFile replace(String name, String text, List<String> fields) throws IOException {
        Optional<PageFile> old = folder.read(name);
        if (old.isEmpty() && folder.has(name) && !folder.cannotRead(name)) {
            return replace(folder.reserve(name.replaceFirst("\\.md$", "")), text, fields);
        }
        keepIfEdited(old);
        return folder.write(name, PageFile.written(text, named(name, fields), old), name).orElseThrow();
    }

    // A page that cannot be read keeps its file, whose write then fails.
    private PageFile underItsPresentName(Addressee to, String text, List<String> fields) throws IOException {
        String before = to.earlier.map(page -> page.file).orElse(to.file);
        Optional<PageFile> old = folder.read(before);
        if (old.isEmpty() || before.equals(to.file) || folder.has(to.file)) {
            return replace(before, text, fields);
        }
        keepIfEdited(old);
        Optional<PageFile> renamed = folder.write(to.file, PageFile.written(text, named(to.file, fields), old), before);
        deleteOrTakeBack(before, to.file);
        return renamed.orElseThrow();
    }

    // Two pages for one learner would part their notes.
    private void deleteOrTakeBack(String old, String renamed) throws IOException {
        try {
            folder.delete(old);
        } catch (IOException locked) {
            folder.discard(renamed);
            throw locked;
        }
    }

    private static List<String> named(String name, List<String> fields) {
        return Stream.concat(Stream.of(PageFile.nameField(name)), fields.stream()).collect(Collectors.toList());
    }

    private void keepIfEdited(Optional<PageFile> old) throws IOException {
        if (old.filter(PageFile::isEdited).isPresent()) {
            keep(old.get(), KEPT);
        }
    }

    private void keep(PageFile edited, Text why) throws IOException {
        String copy = folder.reserve(edited.name.replaceFirst("md$", "edited"));
        folder.write(copy, edited.bytes, edited.name);
        terminal.printProgress(why.with(folder.pathOf(edited.name), folder.pathOf(copy)));
    }
}
