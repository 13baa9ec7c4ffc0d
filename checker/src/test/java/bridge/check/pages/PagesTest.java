package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Patch;
import bridge.check.process.Workspace;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest extends WritingPages {
    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere no folders can have these names")
    void namesThatCollideOrThatWindowsForbidsGetAFileEach() throws IOException {
        run(Finding.fail(Text.literal("Wrong")), "kim", "KIM", "con", "a:b?", "a:b*", "readme", "x/same", "y/same",
                "end.");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("README.md", "kim.md", "KIM-2.md", "_con.md",
                "a_b_.md", "a_b_-2.md", "readme-2.md", "x-same.md", "y-same.md", "end_.md");
        assertThat(Files.readString(folder.resolve("README.md"))).contains("](KIM-2.md)", "](x-same.md)");
    }

    @Test
    void aRunOnOneLearnerKeepsTheOthersAndTheOverviewTellsWhatChanged() throws IOException {
        run(WRONG, "kim", "lee", "park", "gone");
        Files.delete(folder.resolve("gone.md"));
        String untouched = read("park.md");
        today = today.plusDays(7);

        run(Map.of(CheckId.DEPTH, WRONG), "kim");
        run(WRONG, "park");

        assertThat(read("park.md")).isEqualTo(untouched);
        assertThat(read("README.md")).containsSubsequence(
                "(kim.md)", "| 2026-01-08 | 2026-01-08 mended: examples, end-of-input; newly broken: depth |",
                "(lee.md)", "| 2026-01-01 | 2026-01-01 first check |", "(park.md)",
                        "| 2026-01-08 | 2026-01-01 first check |",
                "| 3 | examples, depth | Wrong |").doesNotContain("gone");
    }

    @Test
    void onlyACheckThatPassedIsNewlyBrokenAndTheLastChangeStays() {
        run(Map.of(CheckId.COMPILES, WRONG, CheckId.EXAMPLES, Finding.skipUntil(CheckId.COMPILES)), "kim");
        today = today.plusDays(1);
        run(Map.of(CheckId.EXAMPLES, WRONG), "kim");
        run(Map.of(CheckId.EXAMPLES, WRONG), "kim");
        today = today.plusDays(1);
        run(Map.of(CheckId.EXAMPLES, Finding.fail(Text.literal("Otherwise wrong"))), "kim");

        assertThat(read("README.md")).contains("| 2026-01-03 | 2026-01-02 mended: compiles |");
    }

    @Test
    void aRunThatWasInterruptedBeforeTheOverviewLosesNoChange() throws IOException {
        run(WRONG, "kim");
        String overview = read("README.md");
        run(Map.of(), "kim");
        Files.writeString(folder.resolve("README.md"), overview);
        run(Map.of(), "kim");

        assertThat(read("README.md")).contains("mended: examples");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRenewedPageAndItsEditedVersionKeepItsPermissions() throws IOException {
        run(WRONG, "kim");
        change("kim.md", text -> "Private.\n" + text);
        Files.setPosixFilePermissions(folder.resolve("kim.md"), PosixFilePermissions.fromString("rw-------"));
        run(Map.of(), "kim");

        for (String file : List.of("kim.md", "kim.edited.md")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(file))))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aHintUnderAdviceDoesNotSwellTheCountOfARequiredCheck() {
        run(Map.of(CheckId.COURSE_TESTS, WRONG, CheckId.CONVENTION, WRONG), "kim");
        run(Map.of(CheckId.CONVENTION, WRONG), "lee", "park");

        assertThat(read("README.md")).contains("| 3 | convention | Wrong |").doesNotContain("course-tests | Wrong");
    }

    // Windows refuses to replace that page. Other systems do it.
    @Test
    void aReadOnlyPageCostsNoOtherAndLeavesNoDraft() {
        run(WRONG, "kim", "lee");
        assertThat(folder.resolve("kim.md").toFile().setReadOnly()).isTrue();

        check(Map.of(), "kim", "lee");

        assertThat(read("lee.md")).doesNotContain("Wrong");
        assertThat(folder.toFile().list()).containsOnly("README.md", "kim.md", "lee.md");
        assertThat(folder.resolve("kim.md").toFile().setWritable(true)).isTrue();
    }

    @Test
    void aPageThatCannotBeWrittenCostsNoOther() throws IOException {
        run(WRONG, "kim", "lee");
        Path obstacle = folder.resolve(PageFolder.DRAFT).resolve("obstacle");
        Files.createDirectories(obstacle);
        afterEachPage = () -> Workspace.remove(obstacle.getParent());

        assertThat(check(Map.of(), "kim", "lee")).isFalse();
        assertThat(told.toString(UTF_8)).containsOnlyOnce("Cannot write").contains("kim.md");
        assertThat(read("kim.md")).contains("Wrong");
        assertThat(read("lee.md")).doesNotContain("Wrong");
        assertThat(read("README.md")).contains("1 of 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(?s).*-->\n", "(?m)^sum: .*\n", "(?m)^Mine.\n"})
    void aConflictIsKeptWholeInTheEditedVersionAlone(String part) throws IOException {
        run(WRONG, "kim");
        change("kim.md", text -> (text + "Shared.\nMine.\n")
                .replaceFirst(part, "<<<<<<< HEAD\n$0=======\n$0Theirs.\n>>>>>>> other\n"));
        String conflict = read("kim.md");
        run(WRONG, "kim");

        assertThat(read("kim.edited.md")).isEqualTo(conflict);
        assertThat(read("kim.md")).contains("-->\nShared.\n").doesNotContain("<<<<", "====", ">>>>", "Theirs.");
    }

    @Test
    void notesStayInTheirFileAndOtherFilesAreLeftAlone() throws IOException {
        Files.writeString(folder.resolve("README.md"), "mine");
        run(WRONG, "kim");
        byte[] note = "잘했어요".getBytes("MS949");
        Files.write(folder.resolve("kim.md"), note, StandardOpenOption.APPEND);
        Files.copy(folder.resolve("kim.md"), folder.resolve("sent.md"));

        run(Finding.fail(Text.literal("Second")), "kim");

        assertThat(folder.toFile().list()).containsOnly("README.md", "README-2.md", "kim.md", "sent.md");
        assertThat(folder.resolve("README.md")).hasContent("mine");
        assertThat(Files.readAllBytes(folder.resolve("kim.md"))).endsWith(note);
        assertThat(read("kim.md")).contains("Second", "Write notes at the very end");
        assertThat(read("README-2.md")).doesNotContain("sent");
    }

    @Test
    void wordsInsideTheCheckersPartAreKeptInAFileThatTheRunNames() throws IOException {
        run(WRONG, "kim");
        change("kim.md", text -> text.replace("---", "Ask me.\n---"));

        run(WRONG, "kim");

        assertThat(read("kim.md")).doesNotContain("Ask me.");
        assertThat(read("kim.edited.md")).contains("Ask me.");
        assertThat(told.toString(UTF_8)).contains("kim.edited.md");
        assertThat(read("README.md")).doesNotContain("edited");
    }

    @Test
    void aLearnerWithANamesakeKeepsTheirPageWhenCheckedAlone() {
        run(WRONG, "x/same", "y/same");
        run(WRONG, "y/same");

        assertThat(folder.toFile().list()).containsOnly("README.md", "x-same.md", "y-same.md");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void pagesOfFormatOneAreRenewedInPlaceAndStayInTheOverview(String lineEnd) throws IOException {
        for (File page : new File("src/test/resources/format-1").listFiles()) {
            Files.writeString(folder.resolve(page.getName()),
                    (Files.readString(page.toPath()) + "A note.\n").replaceAll("\r?\n", lineEnd));
        }

        handedOver = Optional.of("amy.md");
        run(WRONG, "amy");

        assertThat(folder.toFile().list()).containsOnly("README.md", "amy.md", "bo.md", "cy.md");
        assertThat(read("amy.md")).contains("Wrong").doesNotContain("catch (").endsWith("A note." + lineEnd);
        assertThat(read("README.md")).endsWith("A note." + lineEnd).contains("mended: no-broad-catch",
                "(cy.md) | breaks a rule | 23 | 3 | 0 | bad-length, bad-move,",
                "(bo.md) | breaks a rule | 25 | 1 | 0 | no-broad-catch |");
    }

    @Test
    void noSequenceOfRunsNotesLineEndsAndFailedWritesLosesAPageOrANote() throws IOException {
        Random random = new Random(30);
        List<String> learners = List.of("kim", "lee young", "park");
        Map<String, String> fileOfNote = new HashMap<>();
        List<String> inside = new ArrayList<>();
        run(WRONG, learners.toArray(new String[0]));
        for (int step = 0; step < 300; step++) {
            String learner = learners.get(random.nextInt(3));
            String file = (random.nextInt(4) == 0 ? "README" : learner) + ".md";
            String words = "words" + step + ".";
            int kind = random.nextInt(7);
            if (kind == 0) {
                change(file, text -> text + words + "\n");
                fileOfNote.put(words, file);
            } else if (kind == 1) {
                change(file, text -> words + "\n" + text);
                inside.add(words);
            } else if (kind == 2) {
                String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
                change(file, text -> text.replaceAll(" *\r?\n", lineEnd).stripTrailing());
            } else if (kind == 3) {
                runOnAFullDisk(learner, Finding.fail(Text.literal(words)));
            } else {
                run(Finding.fail(Text.literal("Wrong " + random.nextInt(2))), learner);
            }
        }

        fileOfNote.forEach((words, file) -> assertThat(read(file)).contains(words));
        assertThat(Stream.of(folder.toFile().list()).map(this::read).collect(Collectors.joining())).contains(inside);
        assertThat(Stream.of(folder.toFile().list()).filter(name -> !name.contains(".edited"))).hasSize(4);
        assertThat(folder.toFile().list()).hasSizeLessThanOrEqualTo(4 + inside.size());
        assertThat(read("README.md")).contains("0 of 3", "(kim.md)", "(park.md)", "%20");
    }

    private void runOnAFullDisk(String learner, Finding failure) throws IOException {
        String before = read(learner + ".md");
        Path obstacle = Files.createDirectories(folder.resolve(PageFolder.DRAFT).resolve("obstacle"));

        assertThat(check(Map.of(CheckId.EXAMPLES, failure), learner)).isFalse();
        assertThat(told.toString(UTF_8)).contains("free space");

        assertThat(read(learner + ".md")).isEqualTo(before);
        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
    }

    @Test
    void aPageIsWholeAndHasNoPathOfThisMachine() throws IOException {
        String copy = new File(System.getProperty("java.io.tmpdir"), "bridge-check-7-12/34").getAbsolutePath();
        run(Finding.failShowing(Text.literal("Wrong"), List.of(Detail.Kind.FOLD.of(Text.literal("see --explain")),
                Detail.Kind.FOLDED.of(Text.literal("no file " + copy + "/a.txt"))))
                .withHints(List.of(Text.literal("Copy <b>it</b>.")))
                .withRemedies(remedy -> remedy.withPatch(
                        Optional.of(new Patch("--- a/A.java\n+```\n", List.of(), Map.of())))), "kim", "lee");
        assertThat(Files.readString(folder.resolve("kim.md")))
                .contains("no file ./a.txt", "````diff\n--- a/A.java\n+```\n# end of patch\n````", "Copy &#60;b")
                .doesNotContain("--explain", "--verbose", "lee", "bridge-check-");
    }
}
