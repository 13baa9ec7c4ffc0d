package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.finding.CheckId;
import bridge.check.process.Workspace;
import bridge.text.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A page and its notes follow their learner's place. Where that does not decide, the run asks. */
class PageOwnersTest extends WritingPages {
    private static final String NOTE = "A private note.\n";

    @Test
    void aLearnerHasOneNameAloneAndWithTheClass() throws IOException {
        make("class/kim/bridge", "class/lee/bridge", "class/park/work");
        Files.createDirectory(classes.resolve("class/park/docs"));
        checkWithANote("class/kim", "kim.md");
        for (String given : List.of("class/lee", "class/park", "class", "class/kim/bridge")) {
            check(Map.of(), given);
        }

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
        assertThat(read("lee.md")).doesNotContain(NOTE, "kim", classes.getFileName().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "class/kim"})
    void theFirstLearnerOfAClassGetsTheirOwnNameAndKeepsItAsTheLast(String given) throws IOException {
        make("class/kim");
        checkWithANote("class", "class.md");
        make("class/lee");
        check(Map.of(), given);
        Workspace.remove(classes.resolve("class/lee"));
        Files.deleteIfExists(folder.resolve("lee.md"));
        check(Map.of(), "class");

        assertRenewed("README.md", "kim.md");
        assertThat(read("kim.md")).startsWith("# Bridge Crossing: <code>kim</code>");
    }

    @ParameterizedTest
    @CsvSource({"kim lee, false, which is still there", "kim lee park, true, which is gone",
        "kim, true, which is gone"})
    void anotherClassWithSomeOfTheNamesIsAskedAbout(String others, boolean firstIsDeleted, String seen)
            throws IOException {
        make("morning/kim", "morning/lee", "morning/choi");
        checkWithANote("morning", "kim.md");
        if (firstIsDeleted) {
            Workspace.remove(classes.resolve("morning"));
        }
        Stream.of(others.split(" ")).forEach(name -> make("evening/" + name));

        assertAsks("evening", seen, "\n  again\n", "another folder, or check both classes in one run");
    }

    @Test
    void namesakesInOneRunAreToldApartByTheirClassAndKeepTheirPagesInANewWeek() throws IOException {
        make("one/morning/kim", "one/morning/lee", "one/evening/kim", "one/evening/park");
        checkWithANote("one/morning", "kim.md");
        check(Map.of(), "one/morning", "one/evening");
        move("one", "two");
        checkTheSame("two");
        check(Map.of(), "two/evening/kim");

        assertThat(folder.toFile().list())
                .containsOnly("README.md", "morning-kim.md", "evening-kim.md", "lee.md", "park.md");
        assertThat(read("morning-kim.md")).endsWith(NOTE);
        assertThat(read("evening-kim.md")).doesNotContain(NOTE);
        assertThat(read("README.md")).contains("4 of 4");
    }

    @Test
    void aNameThatTwoPagesHaveIsNotHandedOverByGuess() throws IOException {
        run(WRONG, "morning/kim", "evening/kim");
        make("spring/kim");
        sameLearners = true;

        assertAsks("spring/kim", "does not tell which page", "--page");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClassInANewFolderGetsItsPagesByNameAndWhoeverStaysBehindIsNotCounted(boolean isACopy) throws IOException {
        make("week1/kim/bridge", "week1/lee", "week1/park", "week1/choi");
        checkWithANote("week1", "kim.md");
        make("week2/kim", "week2/lee", "week2/park", "week2/han");
        if (!isACopy) {
            Workspace.remove(classes.resolve("week1"));
        }

        assertAsks("week2", "  kim, lee, park: ");
        checkTheSame("week2");
        check(Map.of(), "week2/lee");

        assertRenewed("README.md", "kim.md", "lee.md", "park.md", "choi.md", "han.md");
        assertThat(read("README.md")).contains("4 of 4", "(choi.md) **(not found").containsOnlyOnce("not found");
        assertThat(told.toString(UTF_8)).containsOnlyOnce("The learner of ");
    }

    @Test
    void aClassThatMovesWithThePagesKeepsThemAndIsCountedWhoeverIsChecked() throws IOException {
        folder = classes.resolve("old/fb");
        make("old/class/kim/bridge", "old/class/lee", "old/class/park");
        checkWithANote("old/class", "kim.md");
        move("old", "new");
        move("new/class/kim/bridge", "new/class/kim/second");
        folder = classes.resolve("new/fb");
        check(Map.of(), "new/class/kim");

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
        assertThat(read("README.md")).contains("1 of 3").doesNotContain("not found");
    }

    @Test
    void pagesThatMoveAloneDoNotPassToTheNamesakeBesideThem() throws IOException {
        folder = classes.resolve("morning/fb");
        make("morning/kim", "evening/kim");
        checkWithANote("morning/kim", "kim.md");
        folder = Files.move(folder, classes.resolve("evening/fb"));

        assertAsks("evening/kim", "which is still there");
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "class/kim", "class/kim/second"})
    void aRenamedSubfolderChangesNothing(String given) throws IOException {
        make("class/kim/bridge", "class/park");
        Files.createDirectory(classes.resolve("class/lee"));
        checkWithANote("class", "kim.md");
        move("class/kim/bridge", "class/kim/second");
        make("class/lee/main");
        check(Map.of(), "class/lee");
        assertThat(read("README.md")).doesNotContain("not found");
        check(Map.of(), given);

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "git is not on every Windows machine's path")
    void aHistoryWithoutTheLastAuthorOverrulesThePlace() throws IOException {
        make("class/kim");
        commit("first@example.org");
        checkWithANote("class/kim", "kim.md");
        commit("helper@example.org");
        check(Map.of(), "class/kim");
        Workspace.remove(classes.resolve("class/kim/.git"));
        check(Map.of(), "class/kim");
        commit("other@example.org");

        assertAsks("class/kim", "no commit by the author");
        checkTheSame("class/kim");
        check(Map.of(), "class/kim");
        assertRenewed("README.md", "kim.md");
        assertThat(read("kim.md")).doesNotContain("example.org");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClassThatLostMostOfItsLearnersOverrulesThePlace(boolean anotherRunComesFirst) throws IOException {
        make("class/kim", "class/lee", "class/park");
        checkWithANote("class", "kim.md");
        move("class/lee", "class/han");
        move("class/park", "class/yoon");
        if (anotherRunComesFirst) {
            check(Map.of(), "class/han");
        }

        assertAsks("class", "  kim: Most of the learners");
        checkTheSame("class");
        check(Map.of(), "class");
        assertThat(read("kim.md")).endsWith(NOTE);
        assertThat(read("README.md")).contains("3 of 3");
    }

    @Test
    void aLearnerWhoIsGoneIsNamedOnceAndNotCountedUntilTheyAreBackWhicheverClassIsChecked() throws IOException {
        make("class/kim", "class/lee", "other/han");
        checkWithANote("class", "kim.md");
        move("class/kim", "away");
        check(Map.of(), "other/han");
        check(Map.of(), "other/han");

        assertThat(told.toString(UTF_8)).containsOnlyOnce("kim.md was not found");
        assertThat(read("README.md")).contains("1 of 2", "(kim.md) **(not found");
        move("away", "class/kim");
        check(Map.of(), "class/kim");
        assertThat(read("README.md")).contains("2 of 3").doesNotContain("not found");
    }

    @Test
    void aPageIsHandedToARenamedLearnerAndTakesTheirName() throws IOException {
        make("class/minsu", "class/lee");
        checkWithANote("class", "minsu.md");
        move("class/minsu", "class/kim");
        check(Map.of(), "class");
        change("kim.md", text -> text + "A later note.");
        handedOver = Optional.of("minsu.md");
        check(Map.of(), "class/kim");
        handedOver = Optional.empty();
        check(Map.of(), "class");

        assertRenewed("README.md", "kim.md", "kim.edited.md", "lee.md");
        assertThat(read("kim.edited.md")).endsWith("A later note.");
    }

    @Test
    void onlyAPageWhoseLearnerHasLeftIsHandedOverAndOnlyToOneSolution() {
        run(WRONG, "kim", "lee");
        handedOver = Optional.of("kim.md");

        assertAsks("lee", "the learner of kim.md is still in their folder");
        assertThatThrownBy(() -> check(Map.of(), "kim", "lee")).hasMessageContaining("--page needs one solution");
        handedOver = Optional.of("README.md");
        assertAsks("kim", "--page needs one solution");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2", "format-3", "format-4"})
    void pagesOfEveryFormatGoByNameOnlyWhenTheMentorSaysSo(String format) throws IOException {
        copyAsWrittenForTheOldClass(format);
        make("old/class/amy", "old/class/bo", "old/class/cy", "class/amy", "class/bo", "class/eve");

        assertAsks("class", "  amy, bo: ");
        checkTheSame("class");
        check(Map.of(), "class");
        assertTheSampleIsRenewed();
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-3", "format-4"})
    void pagesThatHaveAPlaceNeedNoWordWhenTheirClassHasMovedWithThem(String format) throws IOException {
        copyAsWrittenForTheOldClass(format);
        make("class/amy", "class/bo", "class/eve");

        check(Map.of(), "class");
        assertTheSampleIsRenewed();
    }

    // A sample's own place lies outside the test's folder, and may or may not exist. Its way is ../class/NAME.
    private void copyAsWrittenForTheOldClass(String format) throws IOException {
        String place = "place: " + Place.of(classes.toFile()) + " " + PageFile.sumOf("old");
        for (File page : new File("src/test/resources/" + format).listFiles()) {
            String text = Files.readString(page.toPath()).replaceFirst("(?m)^place: .*(?= \\w+ \\w+$)", place);
            String summed = text.replaceFirst("(?s)(?<=\nsum:) .*", "");
            Files.writeString(folder.resolve(page.getName()),
                    text.replaceFirst("(?<=\nsum: )\\w+", PageFile.sumOf(summed)) + NOTE);
        }
    }

    private void assertTheSampleIsRenewed() {
        assertThat(folder.toFile().list()).containsOnly("README.md", "amy.md", "bo.md", "cy.md", "eve.md");
        assertThat(read("amy.md")).contains("<!-- bridge-game check 4", "mended: no-broad-catch").endsWith(NOTE);
        assertThat(read("README.md")).contains("(cy.md) **(not found", "3 of 3").endsWith(NOTE);
    }

    private void checkWithANote(String given, String page) throws IOException {
        check(Map.of(CheckId.EXAMPLES, WRONG), given);
        change(page, text -> text + NOTE);
    }

    private void checkTheSame(String given) {
        sameLearners = true;
        check(Map.of(), given);
        sameLearners = false;
    }

    private void move(String from, String to) throws IOException {
        Files.move(classes.resolve(from), classes.resolve(to));
    }

    private void commit(String author) throws IOException {
        for (String command : List.of("init -q", "-c user.name=a -c user.email=" + author
                + " -c commit.gpgsign=false commit -q --allow-empty -m work")) {
            assertThat(new ProcessBuilder(("git " + command).split(" "))
                    .directory(classes.resolve("class/kim").toFile()).start().onExit().join().exitValue()).isZero();
        }
    }

    private void assertRenewed(String... files) {
        assertThat(folder.toFile().list()).containsOnly(files);
        assertThat(read("kim.md")).contains("mended: examples").endsWith(NOTE);
    }

    private void assertAsks(String given, String... words) {
        Map<String, String> before = files();

        assertThatThrownBy(() -> check(Map.of(), given)).isInstanceOf(Failure.class).hasMessageContainingAll(words);
        assertThat(files()).isEqualTo(before);
    }

    private Map<String, String> files() {
        return Stream.of(folder.toFile().list()).collect(Collectors.toMap(name -> name, this::read));
    }
}
