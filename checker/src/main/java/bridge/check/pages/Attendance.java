package bridge.check.pages;

import java.io.File;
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

/**
 * Which learners with a page are still there. What a later run could no longer see is kept in the overview's mark, by
 * the checksum of each page, so that it ends when the page is renewed.
 */
final class Attendance {
    private static final String MISSING = "missing";
    private static final String LEFT_BEHIND = "left-behind";
    private static final String IN_DOUBT = "in-doubt";

    private final Map<String, Whereabouts> whereabouts = new HashMap<>();
    private final Set<String> missingBefore = new HashSet<>();
    private final Set<String> leftBehind = new HashSet<>();
    private final Set<String> inDoubt = new HashSet<>();

    Attendance(List<StoredPage> pages, File output, Optional<PageFile> lastOverview) {
        pages.forEach(page -> whereabouts.put(page.sum, Whereabouts.of(page, output)));
        lastOverview.ifPresent(last -> {
            missingBefore.addAll(last.values(MISSING));
            leftBehind.addAll(last.values(LEFT_BEHIND));
            inDoubt.addAll(last.values(IN_DOUBT));
        });
        pages.stream().filter(page -> page.isOld() && missingBefore.contains(page.sum)).forEach(this::leaveBehind);
        pages.stream().filter(page -> !missingBefore.contains(page.sum))
                .collect(Collectors.groupingBy(page -> of(page).ofTheClass())).values()
                .forEach(this::doubtIfMostAreGone);
    }

    Whereabouts of(StoredPage page) {
        return whereabouts.get(page.sum);
    }

    boolean isGone(StoredPage page) {
        return whereabouts.containsKey(page.sum) && of(page).isGone;
    }

    boolean isMissing(StoredPage page) {
        return isGone(page) || leftBehind.contains(page.sum);
    }

    boolean isNewlyMissing(StoredPage page) {
        return isMissing(page) && !missingBefore.contains(page.sum);
    }

    /** Tells whether most of its class went at once, so that others may have taken their place. */
    boolean isInDoubt(StoredPage page) {
        return inDoubt.contains(page.sum);
    }

    void leaveBehind(StoredPage page) {
        leftBehind.add(page.sum);
    }

    /** For a page that a run leaves as it is, because its learner has changed nothing. */
    void confirm(StoredPage page) {
        leftBehind.remove(page.sum);
        inDoubt.remove(page.sum);
    }

    Stream<String> fields(Collection<StoredPage> pages) {
        return Stream.of(marks(MISSING, pages, this::isMissing), marks(IN_DOUBT, pages, this::isInDoubt),
                marks(LEFT_BEHIND, pages, page -> leftBehind.contains(page.sum))).flatMap(marks -> marks);
    }

    private static Stream<String> marks(String key, Collection<StoredPage> pages, Predicate<StoredPage> holds) {
        return pages.stream().filter(holds).map(page -> PageFile.field(key, page.sum));
    }

    private void doubtIfMostAreGone(List<StoredPage> classmates) {
        if (2 * classmates.stream().filter(this::isGone).count() > classmates.size()) {
            classmates.forEach(page -> inDoubt.add(page.sum));
        }
    }
}
