package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.finding.CheckId;
import bridge.check.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A page and its notes never pass to another learner, and they follow their own. */
class PageOwnersTest extends WritingPages {
    private static final String NOTE = "A private note.\n";

    @Test
    void aLearnerHasOneNameAloneAndWithTheClass() throws IOException {
        make("class/kim/bridge", "class/lee/bridge", "class/park/work");
        Files.createDirectory(classes.resolve("class/park/docs"));
        checkWithANote("class/kim", "kim.md");
        check(Map.of(), "class/lee");
        check(Map.of(), "class/park");
        check(Map.of(), "class");

        assertThat(folder.toFile().list()).containsOnly("README.md", "kim.md", "lee.md", "park.md");
        assertThat(read("lee.md")).doesNotContain(NOTE, "kim", classes.getFileName().toString());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNamesakeGetsAPageOfTheirOwn(boolean firstIsDeleted) throws IOException {
        make("morning/kim", "evening/kim");
        checkWithANote("morning/kim", "kim.md");
        if (firstIsDeleted) {
            Workspace.remove(classes.resolve("morning"));
        }
        check(Map.of(), "evening/kim");

        assertLeftAlone();
        assertThat(told.toString(UTF_8)).contains("kim.md may be another learner's", "--page kim.md");
    }

    @Test
    void theMentorHandsAPageOverWithOneCommand() throws IOException {
        make("morning/kim");
        checkWithANote("morning/kim", "kim.md");
        Files.move(classes.resolve("morning"), classes.resolve("evening"));
        check(Map.of(), "evening/kim");
        change("kim-2.md", text -> text + "A later note.");
        handedOver = Optional.of("kim.md");
        check(Map.of(), "evening/kim");
        handedOver = Optional.empty();
        check(Map.of(), "evening/kim");

        assertRenewed("README.md", "kim.md", "kim-2.edited.md");
        assertThat(read("kim-2.edited.md")).endsWith("A later note.");
    }

    @Test
    void onlyAPageThatExistsIsHandedOverAndOnlyToOneSolution() {
        run(WRONG, "kim", "lee");

        handedOver = Optional.of("kim.md");
        assertThatThrownBy(() -> check(Map.of(), "kim", "lee")).hasMessageContaining("--page needs one solution");
        handedOver = Optional.of("README.md");
        assertThatThrownBy(() -> check(Map.of(), "kim")).hasMessageContaining("--page needs one solution");
    }

    @Test
    void aSolutionThatMovesWithThePagesKeepsItsPage() throws IOException {
        folder = classes.resolve("old/fb");
        make("old/kim");
        checkWithANote("old/kim", "kim.md");
        folder = Files.move(classes.resolve("old"), classes.resolve("new")).resolve("fb");
        check(Map.of(), "new/kim");

        assertRenewed("README.md", "kim.md");
    }

    @Test
    void pagesThatMoveAloneDoNotPassToTheNamesakeBesideThem() throws IOException {
        folder = classes.resolve("morning/fb");
        make("morning/kim", "evening/kim");
        checkWithANote("morning/kim", "kim.md");
        folder = Files.move(folder, classes.resolve("evening/fb"));
        check(Map.of(), "evening/kim");

        assertLeftAlone();
    }

    @Test
    void aClassThatMovesKeepsItsPagesAlsoWithANewcomer() throws IOException {
        make("class/kim/bridge", "class/lee");
        checkWithANote("class", "kim.md");
        Files.move(classes.resolve("class"), classes.resolve("spring"));
        make("spring/park");
        check(Map.of(), "spring");

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
    }

    @ParameterizedTest
    @CsvSource({"kim lee, false", "kim park, true", "kim lee park, true"})
    void anotherClassTakesNoPage(String others, boolean firstIsDeleted) throws IOException {
        make("morning/kim", "morning/lee", "morning/choi");
        checkWithANote("morning", "kim.md");
        if (firstIsDeleted) {
            Workspace.remove(classes.resolve("morning"));
        }
        Stream.of(others.split(" ")).forEach(name -> make("evening/" + name));
        check(Map.of(), "evening");

        assertLeftAlone();
        assertThat(read("README.md")).doesNotContain("not found");
    }

    @Test
    void aLearnerWhoUnpacksOrRenamesASubfolderKeepsTheirPage() throws IOException {
        make("class/kim/bridge", "class/park");
        Files.createDirectory(classes.resolve("class/lee"));
        checkWithANote("class", "kim.md");
        Files.move(classes.resolve("class/kim/bridge"), classes.resolve("class/kim/second"));
        make("class/lee/main");
        check(Map.of(), "class");

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
    }

    @Test
    void aRenamedLearnerIsNamedMarkedAndCountedOnceUntilTheyAreBack() throws IOException {
        make("class/kim", "class/lee");
        checkWithANote("class", "kim.md");
        Files.move(classes.resolve("class/kim"), classes.resolve("class/minsu"));
        check(Map.of(CheckId.DEPTH, WRONG), "class");
        check(Map.of(CheckId.DEPTH, WRONG), "class/lee");

        assertThat(told.toString(UTF_8)).containsOnlyOnce("kim.md was not found");
        assertThat(read("README.md")).contains("0 of 2", "(kim.md) **(not found", "| 2 | depth | Wrong |");
        make("class/kim");
        check(Map.of(CheckId.EXAMPLES, WRONG), "class/kim");
        assertThat(read("README.md")).contains("0 of 3").doesNotContain("not found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2"})
    void oldPagesGoByNameToTheClassThatTheyListAndToNoOther(String format) throws IOException {
        for (File page : new File("src/test/resources/" + format).listFiles()) {
            Files.writeString(folder.resolve(page.getName()), Files.readString(page.toPath()) + NOTE);
        }
        make("evening/amy", "evening/dan", "class/amy", "class/bo", "class/eve");
        check(Map.of(), "evening");
        assertThat(read("amy-2.md")).doesNotContain(NOTE);

        check(Map.of(), "class");
        assertThat(read("amy.md")).contains("<!-- bridge-game check 3", "mended: no-broad-catch").endsWith(NOTE);
        assertThat(read("README.md")).contains("(cy.md) **(not found", "5 of 5").endsWith(NOTE);
    }

    private void checkWithANote(String given, String page) throws IOException {
        check(Map.of(CheckId.EXAMPLES, WRONG), given);
        change(page, text -> text + NOTE);
    }

    private void assertRenewed(String... files) {
        assertThat(folder.toFile().list()).containsOnly(files);
        assertThat(read("kim.md")).contains("mended: examples").endsWith(NOTE);
    }

    private void assertLeftAlone() {
        assertThat(read("kim.md")).contains("Wrong").endsWith(NOTE);
        assertThat(read("kim-2.md")).doesNotContain(NOTE);
        assertThat(read("README.md")).contains("(kim.md)", "(kim-2.md)");
    }
}
