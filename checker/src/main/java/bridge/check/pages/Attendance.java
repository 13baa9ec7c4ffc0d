package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.io.File;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which learners with a page are still there. What a later run could no longer see is kept in the overview's mark. */
final class Attendance {
    private static final String MISSING = "missing";
    private static final String IN_DOUBT = "in-doubt";
    private static final String CAME_FROM = "came-from";

    // These know a page by its checksum, so what they say ends when the page is renewed.
    private final Map<String, Whereabouts> whereabouts = new HashMap<>();
    private final Set<String> missingBefore = new HashSet<>();
    private final Set<String> missing = new HashSet<>();
    private final Set<String> inDoubt = new HashSet<>();
    /** The class that a learner has left alone, by the checksum of their page's name. */
    private final Map<String, Place> cameFrom = new HashMap<>();

    Attendance(Collection<StoredPage> pages, File output, Optional<PageFile> lastOverview) {
        pages.forEach(page -> whereabouts.put(page.sum, Whereabouts.of(page, output)));
        lastOverview.ifPresent(this::recall);
        pages.stream().filter(page -> of(page).isGone || missingBefore.contains(page.sum)).forEach(this::miss);
        pages.stream().filter(page -> !missingBefore.contains(page.sum))
                .collect(Collectors.groupingBy(page -> of(page).ofTheClass)).values().forEach(this::doubtIfMostAreGone);
    }

    Whereabouts of(StoredPage page) {
        return whereabouts.get(page.sum);
    }

    /** Returns the class that its learner has left alone, if they have, and then the folder that they are in. */
    Stream<Place> classesOf(StoredPage page) {
        return Stream.concat(Stream.ofNullable(cameFrom.get(PageFile.sumOf(page.file))),
                Stream.of(of(page).ofTheClass));
    }

    boolean isMissing(StoredPage page) {
        return missing.contains(page.sum);
    }

    boolean isNewlyMissing(StoredPage page) {
        return isMissing(page) && !missingBefore.contains(page.sum);
    }

    /** Returns what keeps a page from a solution of its name, whoever wrote that. */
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

    /** A page stays so until it is given to a learner, though another folder may come to lie in its place. */
    void miss(StoredPage page) {
        missing.add(page.sum);
    }

    /** For a page that has a learner in this run. If they come alone, the class that they have left is kept. */
    void confirm(StoredPage page, String newFile, LearnerFolder learner) {
        Place earlier = classesOf(page).findFirst().orElseThrow();
        missing.remove(page.sum);
        inDoubt.remove(page.sum);
        cameFrom.remove(PageFile.sumOf(page.file));
        if (!learner.comesWithAClass && !earlier.equals(Place.of(learner.own).up(1))) {
            cameFrom.put(PageFile.sumOf(newFile), earlier);
        }
    }

    /** Misses all pages of the class that a learner was in, and of those beside it that the given folder would hold. */
    void missTheClassOf(Claim claim, Collection<StoredPage> pages) {
        List<String> between = claim.named.foldersBetween();
        Place left = classesOf(claim.page).filter(place -> place.endsIn(between)).findFirst()
                .orElse(of(claim.page).ofTheClass).up(between.size());
        pages.stream().filter(page -> classesOf(page).anyMatch(place -> place.up(between.size()).equals(left)))
                .forEach(this::miss);
    }

    Stream<String> fields(Collection<StoredPage> pages) {
        Stream<String> classes = pages.stream().map(page -> PageFile.sumOf(page.file)).filter(cameFrom::containsKey)
                .map(name -> PageFile.field(CAME_FROM, name + " " + cameFrom.get(name)));
        return Stream.of(marks(MISSING, pages, missing), marks(IN_DOUBT, pages, inDoubt), classes)
                .flatMap(marks -> marks);
    }

    private static Stream<String> marks(String key, Collection<StoredPage> pages, Set<String> marked) {
        return pages.stream().map(page -> page.sum).filter(marked::contains).map(sum -> PageFile.field(key, sum));
    }

    private void recall(PageFile overview) {
        missingBefore.addAll(overview.values(MISSING));
        inDoubt.addAll(overview.values(IN_DOUBT));
        overview.values(CAME_FROM).stream().map(line -> (line + " ").split(" ", 2))
                .forEach(nameAndPlace -> cameFrom.put(nameAndPlace[0], Place.parse(nameAndPlace[1])));
    }

    private Doubt aboutThePlace(StoredPage page) {
        if (page.isOld()) {
            return Doubt.NO_PLACE;
        }
        if (of(page).isGone) {
            return Doubt.GONE;
        }
        return Doubt.ELSEWHERE;
    }

    private void doubtIfMostAreGone(List<StoredPage> classmates) {
        if (2 * classmates.stream().filter(page -> of(page).isGone).count() > classmates.size()) {
            classmates.forEach(page -> inDoubt.add(page.sum));
        }
    }
}
