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

/** Decides which page is whose. The place decides, or else the mentor: a name is no proof. */
final class PageOwners {
    /** A learner has one of these at most, and so has a page. */
    final List<Claim> granted = new ArrayList<>();
    private final List<Claim> claims;

    PageOwners(Collection<StoredPage> stored, List<LearnerFolder> learners, Attendance attendance) {
        this.claims = learners.stream().flatMap(learner -> Claim.of(learner, stored, attendance))
                .collect(Collectors.toList());
        claims.stream().filter(claim -> claim.isInPlace && claim.doubt().isEmpty())
                .sorted(Comparator.comparing(claim -> claim.page.date, Comparator.reverseOrder())).forEach(this::grant);
    }

    Optional<StoredPage> pageOf(LearnerFolder learner) {
        return granted.stream().filter(claim -> claim.learner == learner).map(claim -> claim.page).findFirst();
    }

    /** Returns the claims of learners without a page to pages without a learner. */
    List<Claim> open() {
        return claims.stream().filter(this::isOpen).collect(Collectors.toList());
    }

    /** Returns the pages in whose place a learner is, whether or not they get that page. */
    Stream<StoredPage> occupied() {
        return claims.stream().filter(claim -> claim.isInPlace).map(claim -> claim.page);
    }

    /** Does what {@code --same-learners} says, and returns the claims that this has granted. */
    List<Claim> handOverByName() {
        int before = granted.size();
        grantIfUnrivalled(claim -> claim.isInPlace);
        grantIfUnrivalled(Claim::sharesTheNameOfTheClass);
        grantIfUnrivalled(claim -> true);
        return List.copyOf(granted.subList(before, granted.size()));
    }

    private void grantIfUnrivalled(Predicate<Claim> fits) {
        List<Claim> fitting = open().stream().filter(claim -> !claim.needsThePageNamed()).filter(fits)
                .collect(Collectors.toList());
        fitting.stream().filter(claim -> fitting.stream().filter(claim::excludes).count() == 1).forEach(this::grant);
    }

    private void grant(Claim claim) {
        if (isOpen(claim)) {
            granted.add(claim);
        }
    }

    private boolean isOpen(Claim claim) {
        return granted.stream().noneMatch(claim::excludes);
    }
}
