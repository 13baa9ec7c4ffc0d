package bridge.check.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A mentor follows the guide through random weeks, and answers each question truly. */
class RandomHistoriesTest {
    private static final int HISTORIES = 1_000;
    private static final int WEEKS = 4;
    private static final List<String> NAMES = List.of("kim", "lee", "park", "han");
    private static final List<String> SUBFOLDERS = List.of("", "", "/bridge", "/java-bridge", "/work");

    private final Random random = new Random(5);
    private ClassInMemory mentor;
    /** Those whose solution of this week has been checked. */
    private final Set<String> present = new HashSet<>();
    private int pagesNamed;

    @Test
    void noNoteChangesHandsAndNobodyPresentLeavesTheCount() {
        for (int history = 0; history < HISTORIES; history++) {
            mentor = new ClassInMemory();
            mentor.hasGit = random.nextInt(4) == 0;
            Map<String, String> subfolders = new TreeMap<>();
            for (String group : random.nextBoolean() ? List.of("") : List.of("morning/", "evening/")) {
                NAMES.stream().filter(name -> random.nextInt(4) > 0)
                        .forEach(name -> subfolders.put(group + name, anyOf(SUBFOLDERS)));
            }
            for (int week = 1; week <= WEEKS; week++) {
                goThrough("week" + week, subfolders);
            }
        }

        assertThat(pagesNamed).as("questions that were answered with --page").isPositive();
    }

    private void goThrough(String week, Map<String, String> subfolders) {
        present.clear();
        List<String> arrivals = new ArrayList<>(subfolders.keySet());
        arrivals.removeIf(person -> random.nextInt(4) == 0);
        Collections.shuffle(arrivals, random);
        for (int arrived = 1; arrived <= arrivals.size(); arrived++) {
            String person = arrivals.get(arrived - 1);
            if (random.nextInt(20) == 0) {
                subfolders.put(person, anyOf(SUBFOLDERS));
            }
            mentor.handIn(week + "/" + person + subfolders.get(person), person);
            if (random.nextBoolean()) {
                checkSomething(week, week + "/" + anyOf(arrivals.subList(0, arrived)));
            }
        }
    }

    private void checkSomething(String week, String learner) {
        if (!mentor.people.isEmpty()) {
            check(anyOf(List.of(week, learner.replaceFirst("/\\w+$", ""), learner)), week);
        } else if (mentor.solutionsIn(week) > 1) {
            check(week, week);
        }
    }

    private void check(String given, String week) {
        List<String> countedBefore = mentor.counted();
        List<Claim> open = mentor.check(given, Optional.empty());
        if (!open.isEmpty()) {
            answer(open, given, week);
            return;
        }
        mentor.solutions.forEach((path, person) -> {
            if ((path + "/").startsWith(given + "/")) {
                present.add(person);
            }
        });
        assertThat(mentor.counted()).as(mentor.story::toString).containsAll(present);
        if (mentor.solutionsIn(given) == 1) {
            assertThat(mentor.counted()).as(mentor.story::toString).containsAll(countedBefore);
        }
    }

    // For another person's page, the question offers a run on both classes, or to rename the page.
    private void answer(List<Claim> open, String given, String week) {
        Optional<Claim> right = open.stream().filter(claim -> mentor.people.get(claim.page.file)
                .equals(mentor.solutions.get(ClassInMemory.pathOf(claim.learner)))).findFirst();
        if (right.isPresent()) {
            pagesNamed++;
            mentor.check(ClassInMemory.pathOf(right.get().learner), Optional.of(right.get().page));
        } else if (given.equals(week)) {
            // The only learner of a class cannot be told from a learner called "morning" with a subfolder.
            assertThat(open.get(0).page.file).as(mentor.story::toString).isIn("morning.md", "evening.md");
            mentor.renameAway(open.get(0).page);
        }
        check(right.isPresent() ? given : week, week);
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
