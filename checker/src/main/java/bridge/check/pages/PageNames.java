package bridge.check.pages;

import bridge.check.solution.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the pages of one run after their learners, and tells learners of one name apart by a folder above. */
final class PageNames {
    /** The depth of the folder that each is named after. */
    private final Map<Recipient, Integer> depths = new HashMap<>();
    private final Collection<StoredPage> stored;

    PageNames(List<Recipient> recipients, Collection<StoredPage> stored, ClassFolders classes) {
        this.stored = stored;
        recipients.forEach(to -> depths.put(to, to.learner.ofOneLearnerWithin(
                Math.min(to.depthOfTheName, classes.depthOf(to.learner).orElse(Integer.MAX_VALUE) - 1))));
    }

    /** A long name stays while it is true. */
    String of(Recipient to) {
        return longNamesOf(to).filter(name -> to.earlier.filter(page -> page.fitsTheName(name)).isPresent())
                .findFirst().orElseGet(() -> amongTheOthers(to, to.learner.names.get(depths.get(to))));
    }

    private String amongTheOthers(Recipient to, String name) {
        Set<String> ofNamesakes = depths.keySet().stream().filter(other -> !other.learner.path.equals(to.learner.path))
                .filter(other -> Names.areOne(other.learner.names.get(depths.get(other)), name))
                .flatMap(this::longNamesOf).map(Names::keyOf).collect(Collectors.toSet());
        if (ofNamesakes.isEmpty() && stored.stream()
                .noneMatch(page -> Names.areOne(page.owner.shortName, name) && !to.pages.contains(page))) {
            return name;
        }
        return longNamesOf(to).filter(each -> !ofNamesakes.contains(Names.keyOf(each))).findFirst().orElse(name);
    }

    private Stream<String> longNamesOf(Recipient to) {
        return to.learner.longNamesAt(depths.get(to));
    }
}
