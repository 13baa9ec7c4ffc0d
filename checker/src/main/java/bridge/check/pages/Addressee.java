package bridge.check.pages;

import static bridge.check.pages.PageFile.field;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A learner's present name, the file of their page, and the pages that this one replaces. */
final class Addressee {
    final String name;
    final String file;
    final Optional<StoredPage> earlier;
    /** A page that the learner had before {@code --page} gave them another. */
    final Optional<StoredPage> replaced;
    /** The fields that tell a later run whose page it is. */
    final List<String> identity = new ArrayList<>();

    /** It reserves a file, unless one of the learner's pages has their present name. */
    Addressee(Recipient to, String name, ClassFolders classes, Place output, UnaryOperator<String> reservation) {
        this.earlier = to.earlier;
        this.replaced = to.pages.stream().skip(1).findFirst();
        this.name = name;
        this.file = to.pages.stream().filter(page -> page.fitsTheName(name)).map(page -> page.file).findFirst()
                .orElseGet(() -> reservation.apply(PageFolder.stemOf(name)));
        identify(to.learner, output);
        enrol(to, classes);
    }

    // Where git tells nothing, the history that was checked last is still the earlier one.
    private void identify(LearnerFolder learner, Place output) {
        List<String> authors = learner.authors();
        if (authors.isEmpty() && earlier.isPresent()) {
            authors = earlier.get().owner.authors;
        }
        identity.addAll(List.of(field("learner", name), field("place", learner.place()),
                field("way", learner.place().seenFrom(output)), field("author", String.join(" ", authors))));
    }

    // Outside any class's folder, a page keeps its class. A link may lead out of the class's folder.
    private void enrol(Recipient to, ClassFolders classes) {
        Optional<Integer> depth = classes.depthOf(to.learner);
        Optional<Place> folder = depth.map(to.learner::placeAt);
        identity.addAll(List.of(field("class", folder.map(classes::classAt).orElse(to.earlierClass())),
                field("key", depth.map(to.learner::keyBelow).or(() -> to.key).map(Place::toString).orElse("")),
                field("class-depth", folder.filter(to.learner.place()::isWithin)
                        .map(place -> String.valueOf(to.learner.place().size() - place.size())).orElse(""))));
    }
}
