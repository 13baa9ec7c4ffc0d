package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Names;
import bridge.check.solution.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the classes are: where their pages show them, and in a given folder of several solutions outside those. */
final class ClassFolders {
    /** The class of each page that shows a folder. */
    private final Map<Place, List<String>> classes = new LinkedHashMap<>();
    private final Collection<StoredPage> pages;
    private final Attendance attendance;

    ClassFolders(Collection<StoredPage> pages, List<Recipient> recipients, Attendance attendance) {
        this.pages = pages;
        this.attendance = attendance;
        pages.forEach(page -> page.owner.classDepth.map(attendance.placeOf(page)::up)
                .ifPresent(folder -> add(folder, page.owner.classId)));
        recipients.forEach(to -> to.classFolderByTheKey().ifPresent(folder -> add(folder, to.earlierClass())));
        recipients.stream().map(to -> to.learner).filter(learner -> learner.comesWithAClass).forEach(this::addIfNew);
    }

    /** Returns the depth of the folder of a solution's class. A class's folder inside another's is none. */
    Optional<Integer> depthOf(LearnerFolder learner) {
        return around(learner).values().stream().max(Integer::compare);
    }

    /** It is the class of most pages there, since a learner who changes classes does not bring theirs along. */
    String classAt(Place folder) {
        List<String> ids = classes.get(folder);
        return ids.stream().distinct().max(Comparator.comparing(id -> Collections.frequency(ids, id))).orElseThrow();
    }

    /** Returns the pages whose solutions were due in the given folder, if that holds several. */
    Stream<StoredPage> dueBeside(Recipient to) {
        Map<String, Integer> around = around(to.learner);
        return pages.stream().filter(page -> to.learner.comesWithAClass)
                .filter(page -> wasBeside(to, page) || around.containsKey(page.owner.classId) && page.owner.key
                        .isWithin(to.learner.keyBelow(around.get(page.owner.classId)).up(to.learner.givenDepth)));
    }

    // A page of an older format has no class, so the folder that it lay in stands for one.
    private boolean wasBeside(Recipient to, StoredPage page) {
        int between = to.learner.givenDepth - to.depthOfTheName - 1;
        return page.owner.isOlderThanKeys && between >= 0 && to.earlier.map(attendance::groupOf)
                .filter(group -> group.up(between).equals(attendance.groupOf(page).up(between))).isPresent();
    }

    // A class may have several folders, as one for each week. The nearest that holds the given folder counts.
    private Map<String, Integer> around(LearnerFolder learner) {
        int given = Math.max(1, learner.givenDepth);
        return IntStream.concat(IntStream.range(given, learner.names.size()), IntStream.range(1, given)).boxed()
                .filter(depth -> classes.containsKey(learner.placeAt(depth)))
                .collect(Collectors.toMap(depth -> classAt(learner.placeAt(depth)), at -> at, (near, far) -> near));
    }

    private void addIfNew(LearnerFolder learner) {
        if (depthOf(learner).orElse(0) < learner.givenDepth) {
            Place folder = learner.placeAt(learner.givenDepth);
            add(folder, Names.sumOf(folder + " beside " + classes));
        }
    }

    private void add(Place folder, String classId) {
        classes.computeIfAbsent(folder, first -> new ArrayList<>()).add(classId);
    }
}
