package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Status;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.check.solution.Tool;
import bridge.text.Language;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a reviewer would remark on. */
class AdviceTest extends Examining {

    private static final String STYLED = "package bridge;\n\nimport java.util.List;\n\nclass Styled {\n"
            + "    private static final List<String> cache = new java.util.ArrayList<>();\n\n\n"
            + "    Styled() {}\n    void walk(int e) {\n        walk(e\n                + 1);\n    }\n}";

    @Test
    void theConventionLeadsWithWhatNeedsAPersonAndFoldsTheLayout() throws IOException {
        judge(CheckId.CONVENTION);
        Solution.write(folder.resolve("src/main/java/bridge/Styled.java"), STYLED);
        failures(folder);
        assertThat(passed(CheckId.CONVENTION)).isTrue();

        Solution.write(folder.resolve("src/main/java/bridge/Styled.java"), STYLED.replace("List;", "*;")
                .replace("walk", "Walk").replace("Styled() {}", "Styled(){ if (true) return; }"));
        failures(folder);

        assertThat(Text.join("\n", Detail.linesOf(findingOf(CheckId.CONVENTION).evidence())).in(Language.ENGLISH))
                .containsSubsequence("name a method in lowerCamelCase (1 line)", "Styled.java:10", "add braces",
                        "Styled.java:9", "import each name", "Styled.java:3", "layout", "(1 line)", "Styled.java:9");
        assertThat(findingOf(CheckId.CONVENTION).remedy().hints()).singleElement().satisfies(
                hint -> assertThat(hint.in(Language.ENGLISH)).contains("Reformat Code"));
    }

    @Test
    void aBreakAfterAForEachsColonIsRightAndACommentAtTheMarginNeedsAPerson() throws IOException {
        judge(CheckId.CONVENTION);
        Solution.write(folder.resolve("src/main/java/bridge/Styled.java"), STYLED.replace("        walk(e\n",
                "        for (String each :\n                cache) {\n            walk(1);\n        }\n"
                        + "// walk(2);\n        walk(e\n"));

        failures(folder);

        assertThat(linesOf(CheckId.CONVENTION)).containsExactly(15L);
        assertThat(findingOf(CheckId.CONVENTION).remedy().hints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "@Test private void a() { assertThat(1).isOne(); }                                     # FAIL",
        "@Test static void a() { assertThat(1).isOne(); } # FAIL",
        "class B { @Test void a() { assertThat(1).isOne(); } }                       # FAIL",
        "@Disabled @Test void a() { assertThat(1).isOne(); }                         # FAIL",
        "@Nested class B { @Test void a() { assertThat(1).isOne(); } }               # PASS",
        "static class B { @Test void a() { assertThat(1).isOne(); } }                # PASS",
        "abstract class B { @Test void a() { assertThat(1).isOne(); } } @Nested class C extends B { } # PASS",
        "@Test void a() { assertThat(1).isOne(); } @Test private void b() { }        # FAIL",
        "@Test void a() { assertThat(1).isOne(); } @Disabled @Nested class B { @Test void b() { } } # FAIL",
        "@Test void a() { assertThat(1).isOne(); } class B { @Test void b() { a(); } } # FAIL"})
    void everyTestMustBeOneThatJunitRuns(String members, Status result) throws IOException {
        assertThat(unitTests("import org.junit.jupiter.api.*; import static org.assertj.core.api.Assertions.*;\n"
                + "class A { " + members + " }")).isEqualTo(result);
    }

    @Test
    void logicThatPrintsIsShownWithItsChainOfCalls() throws IOException {
        Solution solution = CORRECT.with("// more of BridgeGame", "void a() { b(); }\nvoid b() { Application.c(); }")
                .withMember("static void c() { d(); }\nstatic void d() { System.out.println(); }");

        assertThat(failures(solution)).containsExactly("logic-without-io");
        assertThat(linesOf(CheckId.LOGIC_WITHOUT_IO)).containsExactly(solution.lineOf("void b()"));
        assertThat(report()).containsSubsequence("Application.c(); }", " -> ", "Application.d", " -> ", "println");
    }

    @Test
    void aViewInTheGameIsNotReportedTwice() throws IOException {
        assertThat(failures(CORRECT.with("// more of BridgeGame", "void a() { new OutputView().printMap(this); }")))
                .containsExactly("game-without-views");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "assertThat(1).isOne();                                                              # PASS",
        "assertThatThrownBy(() -> { });                                                      # PASS",
        "org.junit.jupiter.api.Assertions.assertThrows(Error.class, () -> { });              # PASS",
        "org.mockito.Mockito.verify(new ArrayList<String>()).size();                         # PASS",
        "List.of(1).forEach(this::helper); } void helper(int a) { assertThat(a).isOne();     # PASS",
        "assertThat(1 == 2);                                                                 # FAIL",
        "assertThat(1).as(\"one\");                                                          # FAIL",
        "assertThatIllegalArgumentException();                                               # FAIL",
        "camp.nextstep.edu.missionutils.test.Assertions.assertSimpleTest(() -> hashCode());  # FAIL"})
    void aTestMustBeAbleToFail(String statements, Status result) throws IOException {
        assertThat(unitTests(Solution.testClass("A", statements))).isEqualTo(result);
    }

    private Status unitTests(String source) throws IOException {
        Solution.write(folder.resolve("src/test/java/bridge/A.java"), source);
        List<SourceFile> tests = new SourceFolder(folder.toString()).readTests();
        CompileResult compiled = compile(CompileTask.Subject.TESTS, tests, workspace.newFolder());
        assertThat(compiled.findings.passed(CheckId.COMPILES)).isTrue();
        return compiled.faultInAssertions().map(Finding::status).orElse(Status.PASS);
    }

    @Test
    void aTestWithoutAnAssertionIsToldHowToSayThatNothingIsThrown() throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve("src/test/java/A.java"), Solution.testClass("A", "hashCode();"));

        failures(folder);

        assertThat(findingOf(CheckId.UNIT_TESTS).remedy().hints()).singleElement().satisfies(
                hint -> assertThat(hint.in(Language.ENGLISH)).contains("doesNotThrowAnyException()"));
    }

    @Test
    void everyToolThatShipsIsOneThatIsUsed() {
        assertThat(new File("target/classes/bridge/check/tools").list()).containsExactlyInAnyOrder(
                Stream.of(Tool.values()).flatMap(tool -> tool.jars.stream()).toArray(String[]::new));
    }

    @Test
    void theNoticeNamesEveryToolWithALicenceWhoseTextShips() throws IOException {
        Path licences = Path.of("target/classes/licenses");
        List<String> notice = Files.readAllLines(licences.resolve("NOTICE.txt"));

        assertThat(notice.stream().filter(line -> line.matches("\\S+:\\S+ \\d.*"))
                .map(line -> line.split("[: ]")[1] + ".jar"))
                .containsExactlyInAnyOrder(new File("target/classes/bridge/check/tools").list());
        assertThat(notice).filteredOn(line -> line.contains("Licence:")).isNotEmpty().allSatisfy(
                line -> assertThat(licences.resolve(line.split("[()]")[1])).content(UTF_8).doesNotContain("${"));
        assertThat(notice).containsSubsequence("org.assertj:assertj-core 3.21.0",
                "  Holds:   Byte Buddy, under Apache-2.0 (apache_v2.txt)",
                "  Holds:   ASM, under BSD-3-Clause (asm.txt)");
        assertThat(notice).filteredOn(line -> line.contains("Holds:   ASM")).hasSize(2);
        assertThat(licences.resolve("asm.txt")).content(UTF_8).contains("INRIA");
        assertThat(notice).filteredOn(line -> line.contains("Source:")).allMatch(line -> line.contains(" http"));
    }

    @Test
    void aFinalFieldInCapitalsLacksStatic() throws IOException {
        judge(CheckId.CONVENTION);
        Solution.write(folder.resolve("src/main/java/bridge/Styled.java"),
                STYLED.replace("static final List<String> cache", "final List<String> CACHE"));
        failures(folder);
        assertThat(findingOf(CheckId.CONVENTION).evidence().get(0).line().in(Language.ENGLISH))
                .contains("add static");
    }
}
