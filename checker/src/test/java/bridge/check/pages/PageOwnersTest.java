package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bridge.check.finding.CheckId;
import bridge.check.process.Workspace;
import bridge.check.solution.Names;
import bridge.check.solution.Place;
import bridge.text.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.text.Normalizer;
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
        check(Map.of(), "one");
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
        make("morning/kim", "morning/lee", "evening/kim", "evening/han", "spring/kim");
        check(Map.of(), "morning", "evening");
        sameLearners = true;

        assertAsks("spring/kim", "Several pages", "hand morning-kim.md to spring/kim",
                "hand evening-kim.md to spring/kim");
        checkWithThePage("spring/kim", "morning-kim.md");
        assertThat(folder.toFile().list())
                .containsOnly("README.md", "spring-kim.md", "evening-kim.md", "lee.md", "han.md");
    }

    @Test
    void ofTwoPagesWithOneKeyThePathThatAgreesLongestWins() throws IOException {
        make("one/morning/kim", "one/morning/lee", "one/evening/kim", "one/evening/han", "two/evening/kim");
        check(Map.of(), "one/morning", "one/evening");
        change("evening-kim.md", text -> text + NOTE);
        checkTheSame("two/evening/kim");
        Workspace.remove(classes.resolve("one/evening/kim"));
        check(Map.of(), "two/evening/kim");

        assertThat(read("evening-kim.md")).endsWith(NOTE);
        assertThat(read("README.md")).contains("4 of 4").doesNotContain("not found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"week1/evening/kim", "week1/evening", "week2/evening/kim"})
    void aLateNamesakeOfAnotherClassGetsANewPage(String given) throws IOException {
        make("week1/morning/kim", "week1/morning/lee");
        checkWithANote("week1", "kim.md");
        String before = read("kim.md");
        make(given.replaceFirst("g$", "g/kim"));
        checkTheSame(given);

        assertThat(read("kim.md")).isEqualTo(before);
        assertThat(read("README.md")).contains("1 of 3");
    }

    @Test
    void aLearnerWhoIsAloneInTheWeekKeepsTheirNameAndTheirOnePage() throws IOException {
        make("week1/morning/kim", "week1/morning/lee", "week1/evening/han", "week1/evening/park");
        checkWithANote("week1", "kim.md");
        make("week2/morning/kim");
        checkTheSame("week2");
        assertRenewed("README.md", "kim.md", "lee.md", "han.md", "park.md");

        make("week3/morning/kim", "week3/morning/lee");
        checkTheSame("week3");
        assertRenewed("README.md", "kim.md", "lee.md", "han.md", "park.md");
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "class/morning class/evening"})
    void aLearnerWhoChangesClassesTakesNobodyOutOfTheCount(String first) throws IOException {
        make("class/morning/kim", "class/morning/lee", "class/morning/choi", "class/evening/han", "class/evening/park");
        check(Map.of(CheckId.EXAMPLES, WRONG), first.split(" "));
        change("kim.md", text -> text + NOTE);
        move("class/morning/kim", "class/evening/kim");
        checkWithThePage("class/evening/kim", "kim.md");
        check(Map.of(), "class/evening");

        assertRenewed("README.md", "kim.md", "lee.md", "choi.md", "han.md", "park.md");
        assertThat(read("README.md")).contains("3 of 5").doesNotContain("not found");
    }

    @Test
    void norDoesOneWhoChangesBetweenTwoClassesOfTheirOwnInANewWeek() {
        make("one/a/amy", "one/a/lee", "one/a/choi", "one/b/han", "one/b/park", "two/b/amy", "two/b/han", "two/b/park");
        check(Map.of(), "one/a", "one/b");
        checkTheSame("two/b");

        assertThat(read("README.md")).contains("5 of 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/bridge"})
    void theOnlyLearnerOfTheFirstWeekIsAskedAboutAndCountedOnce(String subfolder) throws IOException {
        make("week1/kim" + subfolder, "week2/kim" + subfolder, "week2/lee");
        checkWithANote("week1", "week1.md");
        sameLearners = true;

        assertAsks("week2", "does not show its place in a class", "hand week1.md to week2/kim" + subfolder);
        checkWithThePage("week2/kim" + subfolder, "week1.md");
        checkTheSame("week2");
        assertRenewed("README.md", "kim.md", "lee.md");
        assertThat(read("README.md")).contains("2 of 2");
    }

    @Test
    void thePageThatAQuestionOffersIsNotRefusedForLastWeeksFolderBesideIt() throws IOException {
        make("week1/kim", "week2/kim");
        checkWithANote("week1", "week1.md");

        assertAsks("week2/kim", "hand week1.md to week2/kim");
        checkWithThePage("week2/kim", "week1.md");
        assertRenewed("README.md", "kim.md");
    }

    @Test
    void aLateLearnerGetsTheirKeyFromTheClassAndTheNameOfACloneIsNoPartOfIt() throws IOException {
        make("week1/a/lee", "week1/a/park");
        check(Map.of(), "week1");
        make("week1/a/kim/java-bridge-main", "week2/a/kim/java-bridge", "week2/a/lee");
        checkWithANote("week1/a/kim", "kim.md");
        checkTheSame("week2");

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
        assertThat(read("README.md")).contains("2 of 2", "(park.md) **(not found");
    }

    @Test
    void aRunOnOneOfTwoClassesLeavesOnlyItsOwnLearnersBehind() {
        make("week1/a/kim", "week1/a/lee", "week1/a/park", "week1/b/han", "week1/b/yoon", "week2/a/kim", "week2/a/lee");
        check(Map.of(), "week1");
        checkTheSame("week2/a");

        assertThat(read("README.md")).contains("4 of 4", "(park.md) **(not found");
    }

    @Test
    void aLearnerWhoHandsInAboveTheWeeksDoesNotMakeOneClassOfThem() throws IOException {
        make("weeks/1/kim", "weeks/1/lee", "kim", "weeks/2/kim", "weeks/2/lee", "weeks/3/kim", "weeks/3/lee");
        checkWithANote("weeks/1", "kim.md");
        Stream.of("kim", "weeks/2", "weeks/3").forEach(this::checkTheSame);

        assertRenewed("README.md", "kim.md", "lee.md");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkOutOfTheClassMakesNoOtherFolderAClass() throws IOException {
        make("repository", "week1/lee", "week2/kim", "week2/lee", "other/han", "other/yoon", "next/han", "next/yoon");
        Files.createSymbolicLink(classes.resolve("week1/kim"), classes.resolve("repository"));
        checkWithANote("week1", "kim.md");
        check(Map.of(), "other");
        Stream.of("next", "week2").forEach(this::checkTheSame);

        assertRenewed("README.md", "kim.md", "lee.md", "han.md", "yoon.md");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClassInANewFolderGetsItsPagesByNameAndWhoeverStaysBehindIsNotCounted(boolean isACopy) throws IOException {
        make("week1/kim/java-bridge", "week1/lee", "week1/park", "week1/choi");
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
        assertThat(told.toString(UTF_8)).containsOnlyOnce("The learner of ").contains("hand choi.md to DIR");
    }

    @Test
    void aClassThatMovesWithThePagesKeepsThemAndIsCountedWhoeverIsChecked() throws IOException {
        folder = classes.resolve("old/fb");
        make("old/class/kim/bridge", "old/class/lee", "old/class/park");
        checkWithANote("old/class", "kim.md");
        move("old", "new");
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

        assertAsks("evening/kim", "hand kim.md to evening/kim");
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "class/kim", "class/kim/second"})
    void anotherSubfolderNeedsThePageNamed(String given) throws IOException {
        make("class/kim/bridge", "class/park", "class/lee");
        checkWithANote("class", "kim.md");
        move("class/kim/bridge", "class/kim/second");

        sameLearners = true;
        assertAsks(given, "in another subfolder", "hand kim.md to class/kim/second");
        checkWithThePage("class/kim/second", "kim.md");
        check(Map.of(), given);
        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
        assertThat(read("README.md")).doesNotContain("not found");
    }

    @Test
    void theNextSolutionInAnInboxDoesNotGetTheNotesOnTheLast() throws IOException {
        make("inbox/amy");
        checkWithANote("inbox", "inbox.md");
        move("inbox/amy", "inbox/bo");

        assertAsks("inbox", "hand inbox.md to inbox/bo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"week2/evening/kim", "week2/evening/kim week2/evening/han"})
    void aNamesakeInAnotherClassGetsANewPageWithNoQuestion(String evening) throws IOException {
        make("week1/morning/kim", "week1/morning/lee", "week1/morning/park", "week2/morning/lee", "week2/morning/park");
        make(evening.split(" "));
        checkWithANote("week1", "kim.md");

        String before = read("kim.md");
        checkTheSame("week2");

        assertThat(read("kim.md")).isEqualTo(before);
        assertThat(read("README.md")).contains("(kim.md) **(not found").containsOnlyOnce("not found");
    }

    @Test
    void theFirstOfEachClassToHandInGetsTheirOwnPage() throws IOException {
        make("week1/morning/kim", "week1/morning/lee", "week1/evening/han", "week1/evening/park");
        checkWithANote("week1", "kim.md");
        make("week2/morning/kim", "week2/evening/han");
        checkTheSame("week2");
        make("week2/morning/lee", "week2/evening/park");
        checkTheSame("week2");

        assertRenewed("README.md", "kim.md", "lee.md", "han.md", "park.md");
    }

    @Test
    void letterCaseAndComposedHangulMakeNoOtherLearner() throws IOException {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding")).equals(UTF_8), "a name needs Hangul");
        make("week1/ClassA/kim", "week1/ClassA/민수");
        checkWithANote("week1", "kim.md");
        make("week2/classa/KIM", "week2/classa/" + Normalizer.normalize("민수", Normalizer.Form.NFD));
        checkTheSame("week2");

        assertRenewed("README.md", "kim.md", "민수.md");
    }

    @ParameterizedTest
    @CsvSource({"week2/kim, week2/kim", "week2/kim, week2", "downloads/kim, downloads/kim", "downloads/kim, downloads"})
    void oneLearnerAloneLeavesNobodyBehind(String solution, String given) throws IOException {
        make("week1/kim", "week1/lee", "week1/park", solution);
        checkWithANote("week1", "kim.md");
        checkTheSame(given);

        assertRenewed("README.md", "kim.md", "lee.md", "park.md");
        assertThat(read("README.md")).contains("1 of 3");
    }

    @Test
    void aClassThatCameOneByOneLeavesItsLeaverBehindOnceItIsCheckedWhole() throws IOException {
        make("week1/kim", "week1/lee", "week1/park", "week2/kim", "week2/lee", "other/han", "other/yoon");
        check(Map.of(), "week1", "other");
        checkTheSame("week2/kim");
        checkTheSame("week2/lee");
        checkTheSame("week2");

        assertThat(read("README.md")).contains("4 of 4", "(park.md) **(not found");
    }

    @Test
    void aLearnerWhoHandedInAgainElsewhereStillBelongsToTheirClass() throws IOException {
        make("week1/kim", "week1/lee", "week1/park", "week1/han", "downloads/kim", "downloads/lee");
        checkWithANote("week1", "kim.md");
        checkTheSame("downloads/kim");
        checkTheSame("downloads/lee");
        make("week2/kim", "week2/park", "week2/han");
        checkTheSame("week2");

        assertRenewed("README.md", "kim.md", "lee.md", "park.md", "han.md");
        assertThat(read("README.md")).contains("3 of 3", "(lee.md) **(not found");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "git is not on every Windows machine's path")
    void aPageWhosePlaceHasGoneToAnotherPageIsNotCounted() throws IOException {
        make("class/kim", "class/minsu", "class/lee");
        commit("kim@example.org");
        commit("minsu@example.org", "class/minsu");
        checkWithANote("class", "kim.md");
        Workspace.remove(classes.resolve("class/kim"));
        move("class/minsu", "class/kim");
        checkWithThePage("class/kim", "minsu.md");
        check(Map.of(), "class/lee");

        assertThat(read("README.md")).contains("2 of 2", "(kim.md) **(not found");
        assertThat(read("kim.md")).endsWith(NOTE);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "git is not on every Windows machine's path")
    void aHistoryWithoutOneOfTheAuthorsOverrulesThePlace() throws IOException {
        make("class/kim");
        commit("first@example.org");
        checkWithANote("class/kim", "kim.md");
        commit("helper@example.org");
        check(Map.of(), "class/kim");
        Workspace.remove(classes.resolve("class/kim/.git"));
        check(Map.of(), "class/kim");
        commit("helper@example.org");

        assertAsks("class/kim", "lacks an author");
        sameLearners = true;
        assertAsks("class/kim", "lacks an author", "hand kim.md to class/kim", "kim.md to kim-old.md");
        checkWithThePage("class/kim", "kim.md");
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
        check(Map.of(), "other/han");
        assertAsks("class", "  kim: The page's learner was missing at the last run.");
        checkTheSame("class/kim");
        assertThat(read("README.md")).contains("2 of 3").doesNotContain("not found");
    }

    @Test
    void aPageIsHandedToARenamedLearnerAndTakesTheirName() throws IOException {
        make("class/minsu", "class/lee");
        checkWithANote("class", "minsu.md");
        move("class/minsu", "class/kim");
        check(Map.of(), "class");
        change("kim.md", text -> text + "A later note.");
        checkWithThePage("class/kim", "minsu.md");
        check(Map.of(), "class");

        assertRenewed("README.md", "kim.md", "kim.edited.md", "lee.md");
        assertThat(read("kim.edited.md")).endsWith("A later note.");
        assertThat(told.toString(UTF_8)).contains("--page replaces").doesNotContain("git conflict");
    }

    @Test
    void lastWeeksCopyDoesNotKeepAPageFromARenamedLearner() throws IOException {
        make("week1/minsu", "week2/kim");
        checkWithANote("week1/minsu", "minsu.md");
        checkWithThePage("week2/kim", "minsu.md");

        assertRenewed("README.md", "kim.md");
    }

    @ParameterizedTest
    @ValueSource(strings = {"week1/lee", "week2/lee", "week2/lee/bridge"})
    void aPageWhoseLearnerIsBesideTheSolutionIsNotHandedOver(String given) {
        run(WRONG, "week1/kim", "week1/lee");
        make("week2/Kim", "week2/lee/bridge");
        handedOver = Optional.of("kim.md");

        assertAsks(given, "the learner of kim.md has the folder");
    }

    @Test
    void aFolderOfTheSameNameFurtherUpIsNotBesideTheSolution() throws IOException {
        make("kim", "week2/kim");
        checkWithANote("kim", "kim.md");
        checkWithThePage("week2/kim", "kim.md");

        assertRenewed("README.md", "kim.md");
    }

    @Test
    void onlyALearnersPageIsHandedOverAndOnlyToOneSolution() {
        run(WRONG, "kim", "lee");
        handedOver = Optional.of("kim.md");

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

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2", "format-3", "format-4"})
    void oneLearnerAloneGetsAPageOfAnOlderFormatOnlyByItsName(String format) throws IOException {
        copyAsWrittenForTheOldClass(format);
        make("old/class/amy", "old/class/bo", "old/class/cy", "class/amy");
        sameLearners = true;

        assertAsks("class/amy", "hand amy.md to class/amy");
        checkWithThePage("class/amy", "amy.md");
        assertThat(read("amy.md")).contains("<!-- bridge-game check 5").endsWith(NOTE);
        assertThat(read("README.md")).contains(" of 3 pass").doesNotContain("not found");
    }

    @Test
    void anOverviewThatTellsWhereALearnerCameFromStillOpens() throws IOException {
        copyAsWrittenForTheOldClass("format-4");
        change("README.md", text -> withItsSum(text.replace("\nsum: ", "\ncame-from: ada0faf7 79d3d2d4\nsum: ")));
        make("class/amy", "class/bo", "class/eve");

        check(Map.of(), "class");
        assertTheSampleIsRenewed();
    }

    private static String withItsSum(String text) {
        return text.replaceFirst("(?<=\nsum: )\\w+", Names.sumOf(text.replaceFirst("(?s)(?<=\nsum:) .*", "")));
    }

    // A sample's own place lies outside the test's folder, and may or may not exist. Its way is ../class/NAME.
    private void copyAsWrittenForTheOldClass(String format) throws IOException {
        String place = "place: " + Place.of(classes.toFile()) + " " + Names.sumOf("old");
        for (File page : new File("src/test/resources/" + format).listFiles()) {
            String text = Files.readString(page.toPath()).replaceFirst("(?m)^place: .*(?= \\w+ \\w+$)", place);
            Files.writeString(folder.resolve(page.getName()), withItsSum(text) + NOTE);
        }
    }

    private void assertTheSampleIsRenewed() {
        assertThat(folder.toFile().list()).containsOnly("README.md", "amy.md", "bo.md", "cy.md", "eve.md");
        assertThat(read("amy.md")).contains("<!-- bridge-game check 5", "mended: no-broad-catch").endsWith(NOTE);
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

    private void checkWithThePage(String given, String page) {
        sameLearners = false;
        handedOver = Optional.of(page);
        check(Map.of(), given);
        handedOver = Optional.empty();
    }

    private void move(String from, String to) throws IOException {
        Files.move(classes.resolve(from), classes.resolve(to));
    }

    private void commit(String author) throws IOException {
        commit(author, "class/kim");
    }

    private void commit(String author, String solution) throws IOException {
        for (String command : List.of("init -q", "-c user.name=a -c user.email=" + author
                + " -c commit.gpgsign=false commit -q --allow-empty -m work")) {
            assertThat(new ProcessBuilder(("git " + command).split(" "))
                    .directory(classes.resolve(solution).toFile()).start().onExit().join().exitValue()).isZero();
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
