package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Names the pages of one run after their learners, and tells learners of one name apart by their class's folder. */
final class PageNames {
    private final List<LearnerFolder> learners;
    private final List<StoredPage> stored;

    PageNames(List<LearnerFolder> learners, List<StoredPage> stored) {
        this.learners = learners;
        this.stored = stored;
    }

    /** The learner's own pages come with the one that goes on first. A long name stays while it is true. */
    String of(LearnerFolder found, List<StoredPage> own) {
        LearnerFolder learner = own.stream().findFirst().map(page -> found.knownAs(page::hasTheShortName))
                .orElse(found);
        return learner.longNames().filter(name -> own.stream().limit(1).anyMatch(page -> page.fitsTheName(name)))
                .findFirst().orElseGet(() -> amongTheOthers(learner, own));
    }

    private String amongTheOthers(LearnerFolder learner, List<StoredPage> own) {
        Set<String> ofNamesakes = learners.stream()
                .filter(other -> PageFile.isOneName(other.name, learner.name) && !other.path.equals(learner.path))
                .flatMap(LearnerFolder::longNames).map(PageFile::keyOf).collect(Collectors.toSet());
        if (ofNamesakes.isEmpty()
                && stored.stream().noneMatch(page -> page.hasTheShortName(learner.name) && !own.contains(page))) {
            return learner.name;
        }
        return learner.longNames().filter(name -> !ofNamesakes.contains(PageFile.keyOf(name))).findFirst()
                .orElse(learner.name);
    }
}
