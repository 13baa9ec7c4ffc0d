package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whose each page is, as far as the pages and the solutions tell. It follows from those alone, and never changes. */
final class PageOwners {
    /** The very place counts more than any path. */
    private static final Comparator<Claim> STRENGTH =
            Comparator.comparing((Claim claim) -> claim.isInPlace).thenComparing(claim -> claim.strength);

    final List<Claim> claims;
    /** Those that need no word of the mentor's. */
    final List<Claim> certain;
    /** Those that {@code --same-learners} grants. */
    final List<Claim> ofTheSameLearners;
    /** The strongest of each learner that are left. Only {@code --page} grants one. */
    final List<Claim> open;

    PageOwners(Collection<StoredPage> pages, List<LearnerFolder> learners, Attendance attendance) {
        this.claims = learners.stream().flatMap(learner -> pages.stream()
                        .map(page -> new Claim(learner, page, attendance, learners.size() > 1)).filter(Claim::fits)
                        .sorted(Comparator.comparing(claim -> claim.page.date, Comparator.reverseOrder())))
                .collect(Collectors.toList());
        List<Claim> left = new ArrayList<>(claims);
        this.certain = takeFrom(left, claim -> claim.doubt().isEmpty());
        this.ofTheSameLearners = takeFrom(left, claim -> !claim.doubt().orElseThrow().needsThePageNamed()
                && left.stream().filter(claim::excludes).allMatch(other -> other == claim || beats(claim, other)));
        this.open = left.stream().filter(claim -> left.stream()
                .noneMatch(other -> other.learner == claim.learner && beats(other, claim)))
                .collect(Collectors.toList());
    }

    /** Returns each learner with their pages, once nothing is open or {@code --page} has named one. */
    List<Recipient> recipients(List<LearnerFolder> learners, Optional<StoredPage> named) {
        List<Claim> granted = new ArrayList<>(certain);
        if (named.isEmpty()) {
            granted.addAll(ofTheSameLearners);
        }
        return learners.stream().map(learner -> new Recipient(learner, Stream.concat(named.stream(),
                granted.stream().filter(claim -> claim.learner == learner).map(claim -> claim.page))
                .distinct().collect(Collectors.toList()))).collect(Collectors.toList());
    }

    /** Takes one claim after the other, and drops those that it excludes. */
    private static List<Claim> takeFrom(List<Claim> left, Predicate<Claim> holds) {
        List<Claim> taken = new ArrayList<>();
        while (left.stream().anyMatch(holds)) {
            Claim claim = left.stream().filter(holds).findFirst().orElseThrow();
            left.removeIf(claim::excludes);
            taken.add(claim);
        }
        return taken;
    }

    private static boolean beats(Claim one, Claim other) {
        return STRENGTH.compare(one, other) > 0;
    }
}
