package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which page is whose. The place decides, or else the mentor: a name is no proof. */
final class PageOwners {
    private final Attendance attendance;
    private final List<LearnerFolder> learners;
    /** The pages that no learner of this run has. */
    private final List<StoredPage> free;
    private final Map<LearnerFolder, StoredPage> owned = new HashMap<>();

    PageOwners(List<StoredPage> stored, List<LearnerFolder> learners, Attendance attendance) {
        this.attendance = attendance;
        this.learners = learners;
        this.free = new ArrayList<>(stored);
        learners.forEach(learner -> free.stream()
                .filter(page -> isInPlace(learner, page) && Doubt.on(page, learner, attendance).isEmpty())
                .findFirst().ifPresent(page -> give(page, learner)));
    }

    Optional<StoredPage> pageOf(LearnerFolder learner) {
        return Optional.ofNullable(owned.get(learner));
    }

    /** Returns the learners who have no page and may be those of a free one, by what stands against that. */
    Map<Doubt, List<LearnerFolder>> open() {
        Map<Doubt, List<LearnerFolder>> open = new EnumMap<>(Doubt.class);
        withoutAPage().forEach(learner -> free.stream()
                .filter(page -> isInPlace(learner, page) || page.isNamedAfter(learner)).findFirst()
                .flatMap(page -> Doubt.on(page, learner, attendance))
                .ifPresent(doubt -> open.computeIfAbsent(doubt, first -> new ArrayList<>()).add(learner)));
        return open;
    }

    /** The mentor has said that they are the same people. Whoever did not come along with their class stays behind. */
    void handOverByName() {
        giveIfUnambiguous(this::isInPlace);
        Set<LearnerFolder> movers = withoutAPage().collect(Collectors.toSet());
        giveIfUnambiguous((learner, page) -> page.hasALongNameOf(learner));
        giveIfUnambiguous((learner, page) -> page.isNamedAfter(learner));
        Set<Place> left = movers.stream().flatMap(learner -> pageOf(learner).stream())
                .map(page -> attendance.of(page).ofTheClass()).collect(Collectors.toSet());
        free.stream().filter(page -> left.contains(attendance.of(page).ofTheClass())).forEach(attendance::leaveBehind);
    }

    private void giveIfUnambiguous(BiPredicate<LearnerFolder, StoredPage> fits) {
        for (LearnerFolder learner : withoutAPage().collect(Collectors.toList())) {
            List<StoredPage> pages = free.stream().filter(page -> fits.test(learner, page))
                    .collect(Collectors.toList());
            if (pages.size() == 1 && withoutAPage().filter(other -> fits.test(other, pages.get(0))).count() == 1) {
                give(pages.get(0), learner);
            }
        }
    }

    private Stream<LearnerFolder> withoutAPage() {
        return learners.stream().filter(learner -> !owned.containsKey(learner));
    }

    private boolean isInPlace(LearnerFolder learner, StoredPage page) {
        return attendance.of(page).holds(learner);
    }

    private void give(StoredPage page, LearnerFolder learner) {
        free.remove(page);
        owned.put(learner, page);
    }
}
