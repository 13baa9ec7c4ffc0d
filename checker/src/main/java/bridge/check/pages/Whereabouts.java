package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.SolutionSearch;
import java.io.File;
import java.util.stream.Stream;

/** Where the learner of a page is due: where they were, or where they are if they have moved with the pages. */
final class Whereabouts {
    final Place solution;
    /** The folder that has the learner's name. */
    final Place own;
    /** It is false for a page that has no place, since nothing is known of its learner. */
    final boolean isGone;
    private final boolean hasLeftTheSubfolder;
    private final StoredPage page;

    private Whereabouts(StoredPage page, Place solution, File output) {
        this.page = page;
        this.solution = solution;
        this.own = solution.upTo(page.shortName()).orElse(solution);
        this.hasLeftTheSubfolder = !page.isOld() && solution.find(output).isEmpty();
        this.isGone = hasLeftTheSubfolder && own.find(output).filter(SolutionSearch::holdsOneSolution).isEmpty();
    }

    static Whereabouts of(StoredPage page, File output) {
        Whereabouts asStored = new Whereabouts(page, page.place, output);
        if (!asStored.isGone) {
            return asStored;
        }
        return page.place.movedWith(Place.of(output), page.way).map(moved -> new Whereabouts(page, moved, output))
                .filter(moved -> moved.ofTheClass().find(output).isPresent()).orElse(asStored);
    }

    /** All pages without a place have the same. */
    Place ofTheClass() {
        return own.parent();
    }

    /** Within the learner's folder, the solution may have gone to another subfolder. */
    boolean holds(LearnerFolder learner) {
        return Stream.of(new File(learner.path), learner.own)
                .anyMatch(folder -> solution.equals(Place.of(folder)) || page.hasTheSumOf(folder))
                || hasLeftTheSubfolder && own.equals(Place.of(learner.knownAs(page.shortName()).own));
    }
}
