package bridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A mentor follows the guide, and at each stop does only what the message says. No solution here has a source. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "git is not on every Windows machine's path")
class FiveWeeksTest {
    @TempDir
    Path top;

    /** The person behind each folder of the present week. */
    private final Map<String, String> people = new TreeMap<>(Map.of("morning/kim", "first-kim", "morning/lee", "lee",
            "morning/park", "first-park", "morning/minsu", "minsu", "evening/han", "han", "evening/yoon", "yoon"));
    private String said;

    @Test
    void everyNoteEndsWithItsLearnerAndEveryCountIsTrue() throws IOException {
        handIn("week1", people.keySet());
        check("week1");
        assertCounted(6);
        for (String name : List.of("kim", "lee", "park", "minsu", "han", "yoon")) {
            writeANote(name + ".md", "On " + name + ".");
        }

        oneIsEarlyOneIsLateAndOneLeaves();
        aNewcomerHasTheLeaversNameAndOneIsRenamed();
        oneSquashesTheirHistoryAndTheOtherClassGetsANamesake();
        bothNamesakesGoOn();

        assertThat(notes()).isEqualTo(Map.of("morning-kim.md", "On kim.", "evening-kim.md", "On the second kim.",
                "lee.md", "On lee.", "park-old.md", "On park.", "park.md", "On the second park.",
                "choi.md", "On minsu.", "han.md", "On han.", "yoon.md", "On yoon.", "README.md", ""));
    }

    private void oneIsEarlyOneIsLateAndOneLeaves() throws IOException {
        handIn("week2", List.of("morning/kim"));
        check("week2/morning/kim");
        assertStopped("  kim: ");
        runThePrintedCommand("--same-learners");
        assertCounted(6);

        people.remove("morning/park");
        handIn("week2", List.of("morning/minsu", "evening/han", "evening/yoon"));
        check("week2", "--same-learners");
        assertThat(said).contains("lee.md was not found", "park.md was not found");
        assertCounted(4);

        handIn("week2", List.of("morning/lee"));
        check("week2/morning/lee");
        assertStopped("  lee: The page's learner was missing at the last run.");
        runThePrintedCommand("--same-learners");
        assertCounted(5);
    }

    private void aNewcomerHasTheLeaversNameAndOneIsRenamed() throws IOException {
        people.put("morning/park", "second-park");
        people.put("morning/choi", people.remove("morning/minsu"));
        handIn("week3", people.keySet());
        check("week3");
        assertStopped("  park.md: The git history lacks an author", "  han, kim, lee, yoon: ", "Add --same-learners");
        renameAsTheMessageSays();
        check("week3", "--same-learners");
        assertCounted(6);
        writeANote("park.md", "On the second park.");

        said = said.replace("DIR", top.resolve("week3/morning/choi").toString());
        runThePrintedCommand("--page minsu.md");
        assertCounted(6);
    }

    private void oneSquashesTheirHistoryAndTheOtherClassGetsANamesake() throws IOException {
        people.put("evening/han", "han-at-work");
        people.put("evening/kim", "second-kim");
        handIn("week4", people.keySet());
        check("week4", "--same-learners", "--hints-only");
        assertStopped("  han.md: The git history lacks an author", "--hints-only --page han.md");
        runThePrintedCommand("--page han.md");
        assertCounted(6);

        check("week4", "--same-learners");
        assertCounted(7);
        writeANote("evening-kim.md", "On the second kim.");
    }

    private void bothNamesakesGoOn() throws IOException {
        handIn("week5", people.keySet());
        check("week5/evening/kim", "--same-learners");
        assertCounted(7);

        check("week5", "--same-learners");
        assertThat(said).doesNotContain("not found");
        assertCounted(7);
    }

    private void handIn(String week, Collection<String> folders) throws IOException {
        for (String folder : folders) {
            Path solution = top.resolve(week).resolve(folder);
            Files.createDirectories(solution.resolve("src/main/java"));
            git(solution, "init -q");
            git(solution, "-c user.name=a -c user.email=" + people.get(folder)
                    + "@example.org commit -q --allow-empty -m work");
        }
    }

    private static void git(Path folder, String command) throws IOException {
        assertThat(new ProcessBuilder(("git " + command).split(" ")).directory(folder.toFile()).start().onExit().join()
                .exitValue()).isZero();
    }

    private void check(String folder, String... options) {
        run(Stream.concat(Stream.of("check", top.resolve(folder).toString(), "--lang", "en", "--output",
                top.resolve("feedback").toString()), Stream.of(options)));
    }

    private void runThePrintedCommand(String end) {
        String command = said.lines().filter(line -> line.endsWith(end)).findFirst().orElseThrow();
        run(Pattern.compile("'([^']*)'|\\S+").matcher(command.substring(command.indexOf(" check "))).results()
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group())));
    }

    private void run(Stream<String> words) {
        said = CommandLine.runToItsEnd(words.toArray(String[]::new));
    }

    private void renameAsTheMessageSays() throws IOException {
        Matcher names = Pattern.compile("rename (.*\\.md) to (\\S+\\.md)\\.").matcher(said);
        assertThat(names.find()).as(said).isTrue();
        Files.move(Path.of(names.group(1)), top.resolve("feedback").resolve(names.group(2)));
    }

    private void writeANote(String page, String note) throws IOException {
        Files.writeString(top.resolve("feedback").resolve(page), note, StandardOpenOption.APPEND);
    }

    private Map<String, String> notes() throws IOException {
        Map<String, String> notes = new TreeMap<>();
        for (File page : top.resolve("feedback").toFile().listFiles()) {
            notes.put(page.getName(), Files.readString(page.toPath()).replaceFirst("(?s).*-->\\s*", ""));
        }
        return notes;
    }

    private void assertStopped(String... words) {
        assertThat(said).contains("Nothing was checked").contains(words);
    }

    private void assertCounted(int learners) throws IOException {
        assertThat(said).doesNotContain("Nothing was checked", "--page needs");
        assertThat(Files.readString(top.resolve("feedback/README.md"))).contains("0 of " + learners + " ");
    }
}
