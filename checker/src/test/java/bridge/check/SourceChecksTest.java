package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.finding.CheckId;
import bridge.check.finding.Status;
import bridge.check.solution.Libraries;
import bridge.check.solution.SourceFolder;
import bridge.text.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceChecksTest extends Examining {

    @Test
    void codeAtEveryLimitIsLeftAlone() throws IOException {
        failures(CORRECT.withMember("@Deprecated\nvoid ten(int a, int b, int c) {" + "\n".repeat(9) + "}")
                .withMember("String words = \"else switch ? : System.exit(0) System.in\"; // else")
                .withMember("List<?> wild;\nvoid exit() {\nexit();\n}")
                .withImport("static java.lang.System.exit")
                .withImport("javax.swing.*")
                .with("class BridgeMaker {", "class BridgeMaker {\nstatic final int UP = 1;"));

        assertEverythingPasses();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "void a() {~~~~~~~~~~~~}                                            # method-length strict-counts",
        "void a(int b) { for (;;) { if (b > 0) { while (b > 1) { } } } }    # depth strict-counts",
        "void a(int b, int c, int d, int e) { }                             # parameters strict-counts",
        "void a(int b) { for (;;) if (b > 0) { } else if (b < 0) { } }      # no-else",
        "int a = hashCode() > 0 ? 1 : 2;                                    # no-ternary",
        "java.util.function.IntConsumer a = Runtime.getRuntime()::halt;     # no-exit",
        "void a() { Console.readLine(); }                                   # console-in-input-view",
        "void a() { new Scanner(System.in); }                               # console-in-input-view",
        "void a(int b) { switch (b) { } }                                   # no-switch",
        "void a() { try { } catch (Exception b) { } }                       # no-broad-catch",
        "void a() { try { } catch (Error | java.lang.Exception b) { } }     # no-broad-catch",
        "void a() { try { } catch (Throwable b) { } }                       # no-broad-catch",
        "void a() {~~~~~~~~~~~}                                             # strict-counts",
        "class A { A(int b, int c, int d, int e) { } }                      # strict-counts",
        "void a(int b) { try { for (;;) { if (b > 0) { } } } finally { } }  # strict-counts",
        "Runnable a = () -> { for (;;) { if (hashCode() > 0) { } } };       # strict-counts"})
    void aBrokenRuleIsFoundOnItsLine(String member, String ids) throws IOException {
        Solution solution = CORRECT.withMember(member.replace('~', '\n'));

        assertThat(sourceFailures(solution.saveIn(folder))).containsExactly(ids.split(" "));
        assertThat(failed().stream().flatMap(check -> linesOf(check).stream()))
                .containsOnly(solution.lineOf(member.replace('~', '\n')));
    }

    @Test
    void aStaticImportHidesNothing() throws IOException {
        Solution solution = CORRECT.withImport("static camp.nextstep.edu.missionutils.Console.*")
                .withMember("void peek() { readLine(); }");

        assertThat(sourceFailures(solution.saveIn(folder))).containsExactly("console-in-input-view");
    }

    @Test
    void aGetterHidesNothing() throws IOException {
        Solution solution = CORRECT.withMember("OutputView screen() { return output; }")
                .with("// more of BridgeGame", "void show(Application app) { app.screen().printMap(this); }");

        assertThat(sourceFailures(solution.saveIn(folder))).containsExactly("game-without-views");
        assertThat(linesOf(CheckId.GAME_WITHOUT_VIEWS)).containsExactly(solution.lineOf("void show"));
    }

    @ParameterizedTest
    @CsvSource({"NumberFormatException, PASS", "IllegalStateException, PASS", "ArithmeticException, FAIL"})
    void theErrorTypeIsOneThatTheAssignmentNames(String type, Status result) throws IOException {
        failures(CORRECT.with("IllegalArgumentException", type));

        assertThat(findingOf(CheckId.ERROR_TYPE).status()).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"build.gradle, apply plugin: 'java', build-file submission", "docs/README.md, ' ', feature-list",
        "docs/README.md, '# 기능 목록\n\nFeatures\n---\n- [ ]', feature-list",
        "src/main/java/module-info.java, module a { }, compiles",
        "docs/README.md, 'The overview\n<!-- bridge-game check 2\nsum: 1 -->\n', feature-list",
        "src/test/java/bridge/GameTest.java, '@Test void 기능_테스트(){} /* @Test void a(){} */', unit-tests all-tests"})
    void theOtherFilesAreRead(String file, String content, String ids) throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve(file), content);

        assertThat(failures(folder)).containsExactly(ids.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"class BridgeMaker {, class BridgeMaker { int size;, provided-classes, instance fields",
        "printMap, drawMap, provided-classes, a method named printMap; its arguments",
        "makeBridge, build, provided-classes course-tests, List<String> makeBridge(int)",
        "BridgeGame, Game, provided-classes, There is no class BridgeGame"})
    void aChangedGivenClass(String original, String replacement, String ids, String message) throws IOException {
        assertThat(failures(CORRECT.with(original, replacement))).containsExactly(ids.split(" "));
        assertThat(report()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.assertj.core.util.Lists", "org.assertj.core.util.*",
        "static org.assertj.core.util.Lists.*"})
    void aLibraryFailsOnce(String imported) throws Exception {
        Solution solution = CORRECT.withImport(imported);
        assertThat(failures(solution)).containsExactly("no-libraries");
        assertThat(ids(Status.SKIPPED)).isEmpty();
        Solution other = CORRECT.withImport(imported.replace("org.assertj.core.util", "com.google.common.collect"));
        assertThat(failures(other)).containsExactly("no-libraries");
        assertThat(report()).contains("--classpath", at(other, "com.google"));
    }

    @Test
    void theClassPathLetsTheRestRun() throws IOException {
        CORRECT.withImport("com.google.common.collect.Lists").saveIn(folder);
        Libraries guava = new Libraries(workspace, "target/classes/bridge/check/tools/guava.jar");

        try (FolderChecker own = new FolderChecker(workspace, guava)) {
            assertThat(failuresIn(own.examine(new SourceFolder(folder.toString()), Limits.DEFAULT)))
                    .containsExactly("no-libraries");
        }
        assertThat(ids(Status.SKIPPED)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "int a = ;                                    # Correct the compiler's first error",
        "int a = \"\".repeats();                      # Correct the compiler's first error",
        "void a() { Sytem.out.println(); }            # Correct the compiler's first error",
        "void a() { game.board.cells.clear(); }       # Correct the compiler's first error",
        "void a() { io.view.print(); }                # Correct the compiler's first error",
        "brigde.domain.Bridge misspelt;               # Correct the compiler's first error",
        "bridge.model.BridgeStatus ours;              # Correct the compiler's first error",
        "Object a = Optional.of(1).stream().toList(); # The code uses an API or syntax newer than Java 11",
        "void a() { Console.close(); }                # Console.close() is not in the course's library 1.0.0"})
    void anErrorIsLocatedAndWhatIsTooNewIsNamed(String member, String hint) throws IOException {
        Solution solution = CORRECT.withMember(member);

        assertThat(failures(solution)).containsExactly("compiles");
        assertThat(report()).contains(at(solution, member), "Not judged until compiles passes");
        assertThat(hintsOf(CheckId.COMPILES)).singleElement().asString().startsWith(hint);
    }

    @Test
    void newerSyntaxDoesNotCompile() throws IOException {
        assertThat(failures(CORRECT.withMember("record A(int b) { }"))).containsExactly("compiles");
    }

    @Test
    void aMissingMain() throws IOException {
        assertThat(failures(CORRECT.with("public static void main", "public void main"))).containsExactly("compiles");
    }

    @Test
    void aMovedApplicationIsToldToComeBack() throws IOException {
        assertThat(failures(CORRECT.with("package bridge;", "package game;"))).contains("compiles");
        assertThat(report()).contains("Application has left the package bridge");
    }

    @Test
    void aBraceTooManyIsOneError() throws IOException {
        failures(CORRECT.with("final InputView input", "}\nfinal InputView input"));

        assertThat(report()).containsOnlyOnce("one closing brace too many");
        assertThat(linesOf(CheckId.COMPILES)).hasSize(2);
    }

    @Test
    void placesComeInTheOrderOfTheSource() throws IOException {
        failures(CORRECT.withMember("void both(boolean a) {\nif (a) {\nif (a) {\n} else {\n}\n} else {\n}\n}"));

        assertThat(linesOf(CheckId.NO_ELSE)).hasSize(2).isSorted();
    }

    @Test
    void skipsThatWaitForSeveralChecksShareOneLine() throws IOException {
        failures(CORRECT.with("선택해주세요", "선택하세요").with("// more of BridgeGame", "OutputView view;"));

        assertThat(report()).containsOnlyOnce("Not judged until examples, game-without-views pass");
    }

    @Test
    void aFolderThatCannotBeCheckedSaysWhatToDo() {
        assertThatThrownBy(() -> failures(folder.resolve("absent"))).hasMessageContaining("There is no folder");
        assertThatThrownBy(() -> failures(folder)).hasMessageContaining("has no .java files");
        assertThatThrownBy(() -> failures(CORRECT.withMember(" ".repeat(11 << 20)))).hasMessageContaining("10 MB");
        assertThatThrownBy(() -> new Libraries(workspace, "absent.jar")).hasMessageContaining("'absent.jar'");
    }

    @Test
    void aFolderInsideASolutionGetsTheCommandThatWasMeant() throws IOException {
        Path first = CORRECT.saveIn(folder.resolve("first"));
        assertThatThrownBy(() -> failures(first.resolve("src/main/java")))
                .hasMessageEndingWith(" check " + Shell.quoted(first.toString()));
    }

    // Checkstyle holds these too; this count is a second opinion, and exercises the checker on a large source.
    @ParameterizedTest
    @ValueSource(strings = {".", "../app", "../arcade", "../common", "../mission-utils", "../test-support"})
    void ourOwnSourceKeepsTheRequiredCount(String module) throws IOException {
        sourceFailures(Path.of(module));

        assertThat(ids(Status.PASS))
                .contains("method-length", "depth", "parameters", "no-else", "no-ternary", "no-switch");
    }

    private List<String> sourceFailures(Path solution) throws IOException {
        expectsNoVerdict = true;
        return failuresIn(compile(CompileTask.Subject.MAIN, new SourceFolder(solution.toString()).read(),
                workspace.newFolder()).findings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "main/java/bridge/A.java # class A { Object a = new ArrayList<>(); } # import java.util.ArrayList;",
        "main/java/bridge/A.java # class A { Object a = Collectors.toList(); } # import java.util.stream.Collectors;",
        "main/java/bridge/b/A.java # class A { Application a; } # A.java lacks this line: import bridge.Application;",
        "test/java/bridge/b/A.java # class A { Application a; } # A.java lacks this line: import bridge.Application;",
        "test/java/bridge/A.java # class A { { assertThat(1); } } # import static org.assertj.core.api.Assertions.",
        "test/java/bridge/A.java # import org.junit.Test; class A { @Test void a() { } } # JUnit 5, not 4",
        "test/java/bridge/A.java # class A { Object a = new BridgeGame(); } # Bring the test in line",
        "main/java/bridge/A.java # class A { GameTest a;~@Test void a() { } } # A.java is a test class under src/main"})
    void aCompileErrorShowsItsLineAndHasOneHint(String file, String code, String hint) throws IOException {
        String owner = file.replaceAll(".*java/|/A.java", "").replace('/', '.');
        Solution.write(CORRECT.saveIn(folder).resolve("src/" + file),
                "package " + owner + ";\n" + code.replace('~', '\n'));
        failures(folder);
        assertThat(report()).contains("this scores zero", "A.java:2", code.split("~")[0]).containsOnlyOnce("hint  ")
                .contains(hint);
    }
}
