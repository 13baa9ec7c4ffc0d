package bridge.check.pages;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Names;
import bridge.check.solution.Place;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folders and the pages of one mentor, with no disk. It knows who each person is, as the checker cannot. */
final class ClassInMemory {
    private static final String TOP = File.separator + "nowhere" + File.separator;

    /** The person behind each solution, by its path. */
    final Map<String, String> solutions = new TreeMap<>();
    /** The person for whom each page was first written, by its file. */
    final Map<String, String> people = new TreeMap<>();
    final List<String> story = new ArrayList<>();
    boolean hasGit;
    private final Map<String, StoredPage> pages = new TreeMap<>();
    private final Set<Place> folders = new HashSet<>();
    private Optional<PageFile> overview = Optional.empty();

    void handIn(String path, String person) {
        story.add(person + " hands in " + path);
        solutions.put(path, person);
        for (Place place = placeOf(new File(TOP + path)); place.size() > 0; place = place.up(1)) {
            folders.add(place);
        }
    }

    long solutionsIn(String folder) {
        return solutions.keySet().stream().filter(path -> (path + "/").startsWith(folder + "/")).count();
    }

    /** Runs with --same-learners or with --page. If the run would ask, it changes nothing and returns what is open. */
    List<Claim> check(String given, Optional<StoredPage> named) {
        story.add("check " + given + named.map(page -> " --page " + page.file).orElse(""));
        List<LearnerFolder> learners = solutions.keySet().stream().filter(path -> (path + "/").startsWith(given + "/"))
                .map(path -> new Row(path, given)).collect(Collectors.toList());
        Attendance attendance = attendance();
        PageOwners owners = new PageOwners(pages.values(), learners, attendance);
        if (named.isEmpty() && !owners.open.isEmpty()) {
            return owners.open;
        }
        List<Recipient> recipients = owners.recipients(learners, named);
        ClassFolders classes = new ClassFolders(pages.values(), recipients, attendance);
        attendance.take(owners, recipients, classes);
        PageNames names = new PageNames(recipients, List.copyOf(pages.values()), classes);
        for (Recipient to : recipients) {
            write(new Addressee(to, names.of(to), classes, placeOf(new File(TOP + "fb")), this::freeFile), to);
        }
        overview = Optional.of(file("README.md", attendance.fields(pages.values())));
        return List.of();
    }

    void renameAway(StoredPage page) {
        story.add("rename " + page.file + " away");
        pages.remove(page.file);
        people.remove(page.file);
    }

    /** Returns the person of each page that is counted. */
    List<String> counted() {
        Attendance attendance = attendance();
        return pages.values().stream().filter(page -> !attendance.isMissing(page)).map(page -> people.get(page.file))
                .collect(Collectors.toList());
    }

    static String pathOf(LearnerFolder learner) {
        return learner.path.substring(TOP.length());
    }

    private void write(Addressee addressee, Recipient to) {
        String person = solutions.get(pathOf(to.learner));
        for (StoredPage old : to.pages) {
            assertThat(people.remove(old.file)).as(() -> old.file + " after " + story).isEqualTo(person);
            pages.remove(old.file);
        }
        people.put(addressee.file, person);
        pages.put(addressee.file, StoredPage.of(file(addressee.file, addressee.identity.stream())).orElseThrow());
    }

    private Attendance attendance() {
        return new Attendance(pages.values(), placeOf(new File(TOP + "fb")), folders::contains, overview);
    }

    private String freeFile(String stem) {
        return pages.containsKey(stem + ".md") ? freeFile(stem + "-2") : stem + ".md";
    }

    private static PageFile file(String name, Stream<String> fields) {
        List<String> all = Stream.concat(Stream.of(PageFile.nameField(name)), fields).collect(Collectors.toList());
        return PageFile.of(name, PageFile.written("", all, Optional.empty())).orElseThrow();
    }

    private static Place placeOf(File folder) {
        return Place.parse(Stream.of(folder.getPath().split("[/\\\\]")).map(Names::sumOf)
                .collect(Collectors.joining(" ")));
    }

    /** As the search has it: the outermost folder that holds only this solution, but none above the given one. */
    private String ownFolderOf(String path, String given) {
        String own = given;
        while (solutionsIn(own) > 1) {
            own = path.substring(0, (path + "/").indexOf('/', own.length() + 1));
        }
        return own;
    }

    private final class Row extends LearnerFolder {
        private final String named;
        private final Place place;

        Row(String path, String given) {
            super(TOP + path, new File(TOP + ownFolderOf(path, given)), new File(TOP + given), solutionsIn(given) > 1);
            this.named = path.replaceFirst("/java-bridge$", "");
            this.place = placeOf(new File(TOP + path));
        }

        @Override
        public Place place() {
            return place;
        }

        @Override
        public Place placeAt(int depth) {
            return place.withoutClones().up(depth);
        }

        @Override
        public boolean holdsSeveralAt(int depth) {
            List<String> names = List.of(named.split("/"));
            return depth >= names.size() || solutionsIn(String.join("/", names.subList(0, names.size() - depth))) > 1;
        }

        @Override
        public List<String> authors() {
            return hasGit ? List.of(Names.sumOf("template"), Names.sumOf(solutions.get(pathOf(this)))) : List.of();
        }
    }
}
