package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A learner of this run: their present name, the file of their page, and the pages that this one replaces. */
final class Addressee {
    final String name;
    final String file;
    /** The page whose notes and last results go on. */
    final Optional<StoredPage> earlier;
    /** A page that the learner had before {@code --page} gave them another. */
    final Optional<StoredPage> replaced;
    /** The fields that tell a later run whose page it is. */
    final List<String> identity = new ArrayList<>();

    /** It reserves a file, unless one of the learner's pages has their present name. */
    Addressee(LearnerFolder learner, List<StoredPage> own, PageNames names, PageFolder folder) {
        this.earlier = own.stream().findFirst();
        this.replaced = own.stream().skip(1).findFirst();
        this.name = names.of(learner, own);
        this.file = own.stream().filter(page -> page.fitsTheName(name)).map(page -> page.file).findFirst()
                .orElseGet(() -> folder.reserve(PageFolder.stemOf(name)));
        identify(learner, folder.place());
    }

    // Where git tells nothing, the commit that was checked last is still the earlier one.
    private void identify(LearnerFolder learner, Place pages) {
        Place solution = Place.of(new File(learner.path));
        String author = learner.authors().stream().findFirst().map(PageFile::sumOf)
                .orElse(earlier.map(page -> page.author).orElse(""));
        identity.addAll(List.of(PageFile.field("learner", name), PageFile.field("place", solution),
                PageFile.field("way", solution.seenFrom(pages)), PageFile.field("author", author)));
    }
}
