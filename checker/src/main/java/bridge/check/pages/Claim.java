package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Names;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** How well a page fits a solution, by its place or by its path, and what stands against that. */
final class Claim {
    final LearnerFolder learner;
    final StoredPage page;
    final boolean isInPlace;
    /** How far outwards the two paths agree, or 0 if the page does not fit. */
    final int strength;
    private final Identity owner;
    private final Attendance attendance;
    /** Whether the path leaves no more to ask than that the learners are the same. */
    private final boolean isSettledByThePath;

    Claim(LearnerFolder learner, StoredPage page, Attendance attendance, boolean isOneOfSeveral) {
        this.learner = learner;
        this.page = page;
        this.owner = page.owner;
        this.attendance = attendance;
        this.isInPlace = attendance.placeOf(page).equals(learner.place()) || hasTheSumOfThePath();
        int byThePath = reach(0, 0);
        OptionalInt named = learner.depthsInReach()
                .filter(depth -> reachFromTheName(depth) > 0 && !learner.holdsSeveralAt(depth)).findFirst();
        this.strength = Math.max(byThePath, named.stream().map(this::reachFromTheName).sum());
        this.isSettledByThePath = owner.hasAKey() && byThePath > 0 || owner.isOlderThanKeys && isOneOfSeveral
                && named.stream().anyMatch(depth -> owner.hasAPlace() || depth == learner.ownDepth);
    }

    boolean fits() {
        return isInPlace || strength > 0;
    }

    /** Tells whether both are for one learner, or to one page. */
    boolean excludes(Claim other) {
        return learner == other.learner || page == other.page;
    }

    /** Returns the strongest sign against it. A solution without a history shows nothing of its authors. */
    Optional<Doubt> doubt() {
        if (!owner.authors.isEmpty() && !learner.authors().isEmpty() && !learner.authors().containsAll(owner.authors)) {
            return Optional.of(Doubt.OTHER_AUTHOR);
        }
        if (isInPlace || isSettledByThePath) {
            return attendance.doubtOn(page, isInPlace);
        }
        if (owner.hasAKey()) {
            return Optional.of(Doubt.OTHER_SUBFOLDER);
        }
        return Optional.of(Doubt.NO_KEY);
    }

    private boolean hasTheSumOfThePath() {
        return !owner.sumOfThePath.isEmpty()
                && owner.sumOfThePath.equals(Names.sumOf(LearnerFolder.realPlaceOf(new File(learner.path)).getPath()));
    }

    /** Takes a folder for the one that the page is named after. Without a place, the name stands for the path. */
    private int reachFromTheName(int depth) {
        if (!owner.hasAPlace() && learner.longNamesAt(depth).anyMatch(page::fitsTheName)) {
            return depth + 2;
        }
        return reach(owner.depthOfTheName, depth);
    }

    /** Compares the two paths from a depth of each outwards. Returns how far they agree, if that is far enough. */
    private int reach(int depthInThePage, int depth) {
        List<String> names = learner.names.subList(depth, learner.names.size());
        int reach = depth + owner.path.up(depthInThePage).agreementWith(names);
        if (reach > depth && isFarEnough(reach, depth + owner.key.size() - depthInThePage)) {
            return reach;
        }
        return 0;
    }

    // A given folder with one solution may be its learner's, so without a key its name must agree too.
    private boolean isFarEnough(int reach, int reachOfTheKey) {
        if (owner.hasAKey()) {
            return reach >= reachOfTheKey && reachOfTheKey >= learner.givenDepth;
        }
        return !owner.hasAPlace() || reach > learner.givenDepth
                || reach == learner.givenDepth && learner.comesWithAClass;
    }
}
