package bridge.check.pages;

import bridge.check.solution.Place;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which learners with a page are still there. What a later run could no longer see is kept in the overview's mark. */
final class Attendance {
    private static final String MISSING = "missing";
    private static final String IN_DOUBT = "in-doubt";

    // These know a page by its checksum, so what they say ends when the page is renewed.
    private final Map<String, Place> moved = new HashMap<>();
    private final Set<String> gone = new HashSet<>();
    private final Set<String> missingBefore = new HashSet<>();
    /** A page stays so until it is given to a learner, though another folder may come to lie in its place. */
    private final Set<String> missing = new HashSet<>();
    private final Set<String> inDoubt = new HashSet<>();

    Attendance(Collection<StoredPage> pages, Place output, Predicate<Place> exists, Optional<PageFile> lastOverview) {
        pages.stream().filter(page -> page.owner.hasAPlace() && !exists.test(page.owner.place))
                .forEach(page -> lookBeside(output, page, exists));
        lastOverview.ifPresent(overview -> missingBefore.addAll(overview.values(MISSING)));
        lastOverview.ifPresent(overview -> inDoubt.addAll(overview.values(IN_DOUBT)));
        List.of(gone, missingBefore).forEach(missing::addAll);
        pages.stream().filter(page -> !missingBefore.contains(page.sum))
                .collect(Collectors.groupingBy(this::groupOf)).values().forEach(this::doubtIfMostAreGone);
    }

    /** Returns where its learner is due: where they were, or where they are if they have moved with the pages. */
    Place placeOf(StoredPage page) {
        return moved.getOrDefault(page.sum, page.owner.place);
    }

    Place groupOf(StoredPage page) {
        return page.owner.groupAround(placeOf(page));
    }

    boolean isMissing(StoredPage page) {
        return missing.contains(page.sum);
    }

    boolean isNewlyMissing(StoredPage page) {
        return isMissing(page) && !missingBefore.contains(page.sum);
    }

    /** Returns what keeps a page from a solution that fits it, whoever wrote that. */
    Optional<Doubt> doubtOn(StoredPage page, boolean isInPlace) {
        if (missingBefore.contains(page.sum)) {
            return Optional.of(Doubt.MISSING);
        }
        if (!isInPlace) {
            return Optional.of(aboutThePlace(page));
        }
        if (inDoubt.contains(page.sum)) {
            return Optional.of(Doubt.MOST_ARE_GONE);
        }
        return Optional.empty();
    }

    /** Misses the pages that were due, and those whose place is taken, unless a learner of this run gets them. */
    void take(PageOwners owners, List<Recipient> recipients, ClassFolders classes) {
        owners.claims.stream().filter(claim -> claim.isInPlace).forEach(claim -> missing.add(claim.page.sum));
        recipients.stream().flatMap(classes::dueBeside).forEach(page -> missing.add(page.sum));
        recipients.stream().flatMap(to -> to.earlier.stream())
                .forEach(page -> List.of(missing, inDoubt).forEach(marked -> marked.remove(page.sum)));
    }

    Stream<String> fields(Collection<StoredPage> pages) {
        return Stream.concat(marks(MISSING, pages, missing), marks(IN_DOUBT, pages, inDoubt));
    }

    private static Stream<String> marks(String key, Collection<StoredPage> pages, Set<String> marked) {
        return pages.stream().map(page -> page.sum).filter(marked::contains).map(sum -> PageFile.field(key, sum));
    }

    private void lookBeside(Place output, StoredPage page, Predicate<Place> exists) {
        page.owner.place.movedWith(output, page.owner.way).filter(place -> exists.test(page.owner.groupAround(place)))
                .ifPresent(place -> moved.put(page.sum, place));
        if (!exists.test(placeOf(page))) {
            gone.add(page.sum);
        }
    }

    private Doubt aboutThePlace(StoredPage page) {
        if (!page.owner.hasAPlace()) {
            return Doubt.NO_PLACE;
        }
        if (gone.contains(page.sum)) {
            return Doubt.GONE;
        }
        return Doubt.ELSEWHERE;
    }

    private void doubtIfMostAreGone(List<StoredPage> classmates) {
        if (2 * classmates.stream().filter(page -> gone.contains(page.sum)).count() > classmates.size()) {
            classmates.forEach(page -> inDoubt.add(page.sum));
        }
    }
}
