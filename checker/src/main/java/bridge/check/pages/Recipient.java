package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Names;
import bridge.check.solution.Place;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A learner of this run, with the pages that they get. */
final class Recipient {
    final LearnerFolder learner;
    final List<StoredPage> pages;
    /** The page whose notes and last results go on. */
    final Optional<StoredPage> earlier;
    /** The folder that stands where the one stood that the page was named after. */
    final int depthOfTheName;
    /** The page's key, with whatever has changed from that folder down. */
    final Optional<Place> key;

    Recipient(LearnerFolder learner, List<StoredPage> pages) {
        this.learner = learner;
        this.pages = pages;
        this.earlier = pages.stream().findFirst();
        this.depthOfTheName = earlier.map(page -> depthOfTheNameOf(page.owner)).orElse(learner.ownDepth);
        this.key = earlier.map(page -> page.owner).filter(Identity::hasAKey)
                .map(owner -> owner.key.up(owner.depthOfTheName + 1).down(learner.keyBelow(depthOfTheName + 1)));
    }

    String earlierClass() {
        return earlier.map(page -> page.owner.classId).orElse("");
    }

    /** Returns the folder in which the solution has that key, if its path ends so. */
    Optional<Place> classFolderByTheKey() {
        return key.filter(path -> path.agreementWith(learner.names) == path.size()).map(Place::size)
                .filter(depth -> depth < learner.names.size()).map(learner::placeAt);
    }

    // A path that lacks the page's name may still end in the subfolders that lay below that name.
    private int depthOfTheNameOf(Identity owner) {
        IntStream byName = learner.depthsInReach().filter(at -> Names.areOne(owner.shortName, learner.names.get(at)));
        IntStream bySubfolders = learner.depthsInReach().filter(depth -> depth == owner.depthOfTheName
                && depth > learner.ownDepth && depth <= owner.path.agreementWith(learner.names)
                && (owner.hasAKey() || learner.holdsSeveralAt(depth)));
        return IntStream.concat(byName, bySubfolders).findFirst().orElse(learner.ownDepth);
    }
}
