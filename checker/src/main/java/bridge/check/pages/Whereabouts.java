package bridge.check.pages;

import java.io.File;

/** Where the learner of a page is due: where they were, or where they are if they have moved with the pages. */
final class Whereabouts {
    final Place solution;
    /** The folder in which the learner's own lies. All pages without a place have the same. */
    final Place ofTheClass;
    /** It is false for a page that has no place, since nothing is known of its learner. */
    final boolean isGone;

    private Whereabouts(StoredPage page, Place solution, File output) {
        this.solution = solution;
        this.ofTheClass = solution.upTo(page.shortName).orElse(solution).up(1);
        this.isGone = !page.isOld() && solution.find(output).isEmpty();
    }

    static Whereabouts of(StoredPage page, File output) {
        Whereabouts asStored = new Whereabouts(page, page.place, output);
        if (!asStored.isGone) {
            return asStored;
        }
        return page.place.movedWith(Place.of(output), page.way).map(moved -> new Whereabouts(page, moved, output))
                .filter(moved -> moved.ofTheClass.find(output).isPresent()).orElse(asStored);
    }
}
