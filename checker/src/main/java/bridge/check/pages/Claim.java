package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A page that may be a learner's, by its place or by its name, and what stands against that. */
final class Claim {
    final LearnerFolder learner;
    final StoredPage page;
    final boolean isInPlace;
    /** The learner under the page's name, which may be that of another folder on the way to the solution. */
    final LearnerFolder named;
    private final Attendance attendance;

    private Claim(LearnerFolder learner, StoredPage page, boolean isInPlace, Attendance attendance) {
        this.learner = learner;
        this.page = page;
        this.isInPlace = isInPlace;
        this.attendance = attendance;
        this.named = learner.under(page::hasTheShortName)
                .filter(other -> !other.foldersBetween().isEmpty() && wasIn(other.foldersBetween()))
                .orElseGet(() -> learner.knownAs(page::hasTheShortName));
    }

    static Stream<Claim> of(LearnerFolder learner, Collection<StoredPage> pages, Attendance attendance) {
        File realPlace = LearnerFolder.realPlaceOf(new File(learner.path));
        Place place = Place.of(realPlace);
        return pages.stream().map(page -> new Claim(learner, page,
                attendance.of(page).solution.equals(place) || page.hasTheSumOf(realPlace), attendance))
                .filter(Claim::isMade);
    }

    /** Tells whether both are for one learner, or to one page. */
    boolean excludes(Claim other) {
        return learner == other.learner || page == other.page;
    }

    boolean needsThePageNamed() {
        return doubt().filter(Doubt::needsThePageNamed).isPresent();
    }

    /** It tells namesakes apart, where the folder that was given does not. */
    boolean sharesTheNameOfTheClass() {
        return page.hasALongNameOf(learner) || wasIn(List.of(named.nameOfTheClass()));
    }

    private boolean isMade() {
        return isInPlace || page.hasTheShortName(named.name) || page.hasALongNameOf(learner);
    }

    private boolean wasIn(List<String> folders) {
        return attendance.classesOf(page).anyMatch(place -> place.endsIn(folders));
    }

    /** Returns the strongest sign against it. */
    Optional<Doubt> doubt() {
        if (page.hasAnotherAuthorThan(learner)) {
            return Optional.of(Doubt.OTHER_AUTHOR);
        }
        if (!isInPlace && !page.isOld() && !wasIn(named.foldersBetween())) {
            return Optional.of(Doubt.OTHER_CLASS);
        }
        return attendance.doubtOn(page, isInPlace);
    }
}
