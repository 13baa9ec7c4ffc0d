package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which page is whose. A solution gets a stored page only if that is certainly its own: a name is no proof. */
final class PageOwners {
    private final File output;
    private final List<LearnerFolder> learners;
    private final List<StoredPage> stored;
    /** The pages that no learner of this run has. */
    private final List<StoredPage> free;
    private final Map<LearnerFolder, StoredPage> owned = new HashMap<>();

    PageOwners(File output, List<StoredPage> stored, List<LearnerFolder> learners) {
        this.output = output;
        this.learners = learners;
        this.stored = stored;
        this.free = new ArrayList<>(stored);
        claim(learners, (learner, page) -> page.isAt(new File(learner.path)) || page.isAt(learner.own));
        claim(learners, (learner, page) -> page.way.equals(wayTo(learner)) && isGone(page));
        claim(learners, this::hasRenamedTheSubfolder);
        learners.stream().collect(Collectors.groupingBy(LearnerFolder::classFolder)).forEach(this::claimForAClass);
    }

    Optional<StoredPage> pageOf(LearnerFolder learner) {
        return Optional.ofNullable(owned.get(learner));
    }

    /** Returns a checksum of the way from the pages to a solution, which stays when they move together. */
    String wayTo(LearnerFolder learner) {
        return placeOf(learner).seenFrom(Place.of(output));
    }

    /** Returns the pages that have a learner's name, and were left alone. */
    Stream<StoredPage> namesakesOf(LearnerFolder learner) {
        return free.stream().filter(page -> page.isNamedAfter(learner));
    }

    /** Returns the pages that belong to a given folder, and whose learner is no longer in it. */
    Stream<StoredPage> missing() {
        List<LearnerFolder> ofClasses = learners.stream().filter(learner -> learner.classFolder() == learner.given)
                .collect(Collectors.toList());
        Set<Place> places = Stream.concat(learners.stream().map(learner -> Place.of(learner.given)), ofClasses.stream()
                .flatMap(learner -> pageOf(learner).flatMap(page -> classOf(learner, page)).stream()))
                .collect(Collectors.toSet());
        long takenByName = ofClasses.stream().filter(learner -> pageOf(learner).filter(StoredPage::isOld).isPresent())
                .count();
        return free.stream().filter(page -> isGone(page) && places.stream().anyMatch(page.place::isWithin)
                || page.isOld() && takenByName > free.stream().filter(StoredPage::isOld).count());
    }

    static Place placeOf(LearnerFolder learner) {
        return Place.of(new File(learner.path));
    }

    // The learner's own folder is where it was. That it is a learner's is sure only among classmates.
    private boolean hasRenamedTheSubfolder(LearnerFolder learner, StoredPage page) {
        return learners.size() > 1 && page.isNamedAfter(learner) && page.place.isWithin(Place.of(learner.own))
                && isGone(page);
    }

    private void claimForAClass(File folder, List<LearnerFolder> classmates) {
        List<LearnerFolder> without = classmates.stream().filter(learner -> !owned.containsKey(learner))
                .collect(Collectors.toList());
        List<Place> former = formerPlacesOf(without);
        if (former.size() == 1) {
            claim(without, (learner, page) -> isGone(page) && classOf(learner, page).equals(former.stream().findAny()));
        }
        if (isListedByOldPages(folder, classmates)) {
            claim(without, (learner, page) -> page.isOld() && page.hasTheLongNameOf(learner));
            claim(without, (learner, page) -> page.isOld() && page.isNamedAfter(learner));
        }
    }

    /** A class has moved if at least two learners match, and they are all its learners or all its pages. */
    private List<Place> formerPlacesOf(List<LearnerFolder> classmates) {
        List<StoredPage> gone = free.stream().filter(this::isGone).collect(Collectors.toList());
        Map<Place, Long> matches = classmates.stream()
                .flatMap(learner -> gone.stream().flatMap(page -> classOf(learner, page).stream()))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        matches.entrySet().removeIf(match -> match.getValue() < 2 || match.getValue() < classmates.size()
                && match.getValue() < free.stream().filter(page -> page.place.isWithin(match.getKey())).count());
        return List.copyOf(matches.keySet());
    }

    /** The folder must hold the learners of all pages, or most of those whose pages are old. */
    private boolean isListedByOldPages(File folder, List<LearnerFolder> classmates) {
        Predicate<StoredPage> isThere = page -> classmates.stream().anyMatch(page::isNamedAfter)
                || new File(folder, page.learner).exists();
        long old = stored.stream().filter(StoredPage::isOld).count();
        long there = stored.stream().filter(StoredPage::isOld).filter(isThere).count();
        long entries = Stream.ofNullable(folder.listFiles(File::isDirectory)).flatMap(Stream::of).count();
        return stored.stream().allMatch(isThere) || there >= 2 && 2 * there > Math.min(old, entries);
    }

    /** Returns where the class was, if the page is the learner's. */
    private static Optional<Place> classOf(LearnerFolder learner, StoredPage page) {
        return page.place.classAround(placeOf(learner), Place.of(learner.classFolder()));
    }

    private boolean isGone(StoredPage page) {
        return !page.isOld() && page.place.isGone(output);
    }

    private void claim(List<LearnerFolder> claimants, BiPredicate<LearnerFolder, StoredPage> isTheirs) {
        claimants.stream().filter(learner -> !owned.containsKey(learner)).forEach(learner -> free.stream()
                .filter(page -> isTheirs.test(learner, page)).findFirst().ifPresent(page -> {
                    free.remove(page);
                    owned.put(learner, page);
                }));
    }
}
