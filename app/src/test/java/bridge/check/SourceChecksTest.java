package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.result.Check;
import bridge.check.result.Result;
import bridge.check.source.SourceFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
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
        assertThat(ids(Result.PASS)).hasSize(26);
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
        "void a() {~~~~~~~~~~~}                                             # strict-counts",
        "class A { A(int b, int c, int d, int e) { } }                      # strict-counts",
        "void a(int b) { try { for (;;) { if (b > 0) { } } } finally { } }  # strict-counts",
        "Runnable a = () -> { for (;;) { if (hashCode() > 0) { } } };       # strict-counts"})
    void aBrokenRuleIsFoundOnItsLine(String member, String ids) throws IOException {
        Solution solution = CORRECT.withMember(member.replace('~', '\n'));
        assertThat(failures(solution)).containsExactly(ids.split(" "));
        assertThat(report()).contains(at(solution, member.replace('~', '\n')));
    }

    @Test
    void aStaticImportHidesNothing() throws IOException {
        Solution solution = CORRECT.withImport("static camp.nextstep.edu.missionutils.Console.*")
                .withMember("void peek() { readLine(); }");
        assertThat(failures(solution)).containsExactly("console-in-input-view");
    }

    @Test
    void aGetterHidesNothing() throws IOException {
        Solution solution = CORRECT.withMember("OutputView screen() { return output; }")
                .with("// more of BridgeGame", "void show(Application app) { app.screen().printMap(this); }");
        assertThat(failures(solution)).containsExactly("game-without-views");
        assertThat(findings.of(Check.GAME_WITHOUT_VIEWS).locations()).hasSize(1);
    }

    @Test
    void anExitIsOneMistake() throws IOException {
        assertThat(failures(CORRECT.with("game.attempts);", "game.attempts);\nSystem.exit(0);")))
                .containsExactly("no-exit");
        assertThat(ids(Result.SKIPPED)).containsExactly("second-run");
    }

    @ParameterizedTest
    @CsvSource({"class BridgeMaker {, class BridgeMaker { int size;, instance fields",
        "printMap, drawMap, OutputView must keep printMap()",
        "makeBridge, build, List<String> makeBridge(int)",
        "BridgeGame, Game, There is no class BridgeGame"})
    void aChangedGivenClass(String original, String replacement, String message) throws IOException {
        assertThat(failures(CORRECT.with(original, replacement))).containsExactly("provided-classes");
        assertThat(report()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.assertj.core.util.Lists", "org.assertj.core.util.*",
        "static org.assertj.core.util.Lists.*"})
    void aLibraryFailsOnceAndTheClassPathLetsTheRestRun(String imported) throws Exception {
        Solution solution = CORRECT.withImport(imported);
        assertThat(failures(solution)).containsExactly("no-libraries");
        assertThat(report()).contains("--classpath", at(solution, "import " + imported));
        URI assertJ = org.assertj.core.util.Lists.class.getProtectionDomain().getCodeSource().getLocation().toURI();
        findings = new Examiner(workspace, Libraries.prepare(workspace, Path.of(assertJ).toString()))
                .examine(new SourceFolder(folder.toString()));
        assertThat(ids(Result.FAIL)).containsExactly("no-libraries");
        assertThat(ids(Result.SKIPPED)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"int a = ;", "int a = \"\".repeats();", "void a() { Sytem.out.println(); }",
        "Object a = Optional.of(1).stream().toList();", "record A(int b) { }", "bridge.model.BridgeStatus ours;"})
    void anErrorOrNewerJavaDoesNotCompile(String member) throws IOException {
        Solution solution = CORRECT.withMember(member);
        assertThat(failures(solution)).containsExactly("compiles");
        assertThat(report()).contains(at(solution, member), "Not judged until compiles passes");
    }

    @Test
    void aMissingMain() throws IOException {
        assertThat(failures(CORRECT.with("public static void main", "public void main"))).containsExactly("compiles");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "MS949, false"})
    void sourcesAreReadAsWindowsSavesThem(Charset charset, boolean marked) throws IOException {
        Solution solution = CORRECT.withMember("class 한글 { }").with("\n", "\r\n");
        failures(solution.with("package ", marked ? "\uFEFFpackage " : "package ").saveIn(folder, charset));
        assertThat(ids(Result.PASS)).hasSize(26);
    }

    @Test
    void aFolderThatCannotBeCheckedSaysWhatToDo() throws IOException {
        assertThatThrownBy(() -> failures(folder.resolve("absent"))).hasMessageContaining("There is no folder");
        assertThatThrownBy(() -> failures(folder)).hasMessageContaining("has no .java files");
        assertThatThrownBy(() -> failures(CORRECT.withMember(" ".repeat(11 << 20)))).hasMessageContaining("10 MB");
        assertThatThrownBy(() -> Libraries.prepare(workspace, "absent.jar")).hasMessageContaining("'absent.jar'");
    }

    // Checkstyle holds these too; this count is a second opinion, and exercises the checker on a large source.
    @ParameterizedTest
    @ValueSource(strings = {".", "../mission-utils"})
    void ourOwnSourceKeepsTheRequiredCount(String module) {
        failures(Path.of(module));
        assertThat(ids(Result.PASS)).as(report())
                .contains("method-length", "depth", "parameters", "no-else", "no-ternary", "no-switch");
    }
}
