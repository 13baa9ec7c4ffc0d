package bridge.check.pages;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides which page is whose: by the solution's place, and failing that by the learner's name. */
final class PageNames {
    private final List<StoredPage> stored;
    private final Map<String, String> fileOfPath = new HashMap<>();
    private final Map<String, String> learnerOfPath = new HashMap<>();

    /** Each path has its learner's name, and then that of the folder above, for when the first is not enough. */
    PageNames(PageFolder folder, List<StoredPage> stored, Map<String, List<String>> namesOfPath) {
        this.stored = new ArrayList<>(stored);
        Map<String, Long> uses = namesOfPath.values().stream()
                .collect(Collectors.groupingBy(names -> names.get(0), Collectors.counting()));
        Set<String> paths = namesOfPath.keySet();
        namesOfPath.forEach((path, names) -> learnerOfPath.put(path, distinctName(names, uses.get(names.get(0)))));
        paths.forEach(path -> claim(path, hasThePlace(placeOf(path))));
        namesOfPath.forEach((path, names) -> claim(path, page -> isNamed(page, longName(names))));
        paths.forEach(path -> claim(path, page -> isNamed(page, learnerOf(path))));
        paths.forEach(path -> claim(path, page -> page.learner.equals(learnerOf(path)) && hasANameOfItsOwn(page)));
        paths.forEach(path -> fileOfPath.computeIfAbsent(path,
                first -> folder.reserve(PageFolder.stemOf(learnerOf(path)))));
    }

    static String placeOf(String path) {
        try {
            return PageFile.sumOf(new File(path).getCanonicalPath());
        } catch (IOException unresolved) {
            return PageFile.sumOf(path);
        }
    }

    /** Returns null for a path that was not expected. */
    String fileOf(String path) {
        return fileOfPath.get(path);
    }

    String learnerOf(String path) {
        return learnerOfPath.get(path);
    }

    private void claim(String path, Predicate<StoredPage> isTheirs) {
        if (fileOfPath.containsKey(path)) {
            return;
        }
        stored.stream().filter(isTheirs).findFirst().ifPresent(page -> {
            stored.remove(page);
            fileOfPath.put(path, page.file);
            learnerOfPath.put(path, page.learner);
        });
    }

    private static Predicate<StoredPage> hasThePlace(String place) {
        return page -> page.folder.equals(place);
    }

    // Two names may have one file name, as kim and KIM do. Format 1 has only the short name as its title.
    private static boolean isNamed(StoredPage page, String name) {
        return PageFile.keyOf(page.file).equals(PageFile.keyOf(PageFolder.stemOf(name) + ".md"))
                && (page.learner.equals(name) || name.endsWith("-" + page.learner));
    }

    private static boolean hasANameOfItsOwn(StoredPage page) {
        return page.file.startsWith(PageFolder.stemOf(page.learner));
    }

    private static String distinctName(List<String> names, long uses) {
        if (uses == 1) {
            return names.get(0);
        }
        return longName(names);
    }

    private static String longName(List<String> names) {
        return names.get(names.size() - 1) + "-" + names.get(0);
    }
}
