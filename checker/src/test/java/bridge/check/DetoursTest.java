package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.solution.SourceFolder;
import bridge.text.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whoever does as a hint says gets further, and never to code that does not compile. */
class DetoursTest extends Examining {
    private static final String STALE = "Bring the test in line with the code";

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "Optional.of(1).orElseThrow(IllegalStateException::new); # IllegalArgumentException",
        "Integer.parseInt(s); s.charAt(0); # IllegalArgumentException",
        "Thread.sleep(Integer.parseInt(s)); # IllegalArgumentException | InterruptedException",
        "handlesItsOwn(); # IllegalArgumentException",
        "try { Thread.sleep(1); } catch (InterruptedException i) { } # IllegalArgumentException",
        "Optional.of(1).orElseThrow(Own::new); # IllegalArgumentException | Own",
        "throw new Own() { }; # IllegalArgumentException | Own",
        "new java.io.FileReader(s).read(); # IllegalArgumentException | java.io.IOException"})
    void aBroadCatchIsToldTheTypeOfABadValueAndTheCheckedOnes(String body, String types) throws IOException {
        String code = "class Own extends Exception { }\nclass A {\n"
                + "void handlesItsOwn() { try { Thread.sleep(1); } catch (InterruptedException e) { } }\n"
                + "void run(String s) { try { " + body + " } catch (Exception e) { } } }";

        assertThat(hintsOnBroadCatchesIn(code))
                .containsExactly("In place of Exception or Throwable, catch " + types + ".");
        assertThat(compiled(code.replace("(Exception e)", "(" + types + " e)")).passed(CheckId.COMPILES)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"Integer.parseInt(s); # IllegalArgumentException # Delete the broad catch",
        "s.length(); # RuntimeException # Delete the broad catch",
        "Integer.parseInt(s); # NumberFormatException # catch IllegalArgumentException.",
        "Thread.sleep(1); # IllegalArgumentException # catch InterruptedException."})
    void aTypeThatAnEarlierCatchTakesIsNotNamedAgain(String body, String earlier, String hint) throws IOException {
        assertThat(hintsOnBroadCatchesIn("class A { void run(String s) { try { " + body + " } catch (" + earlier
                + " e) { } catch (Exception e) { } } }")).singleElement().asString().contains(hint);
    }

    @Test
    void codeThatThrowsExceptionItselfChangesFirst() throws IOException {
        assertThat(hintsOnBroadCatchesIn("class A {\nvoid check() throws Exception {\nthrow new Exception(); }\n"
                + "void run() { try { check(); } catch (Exception e) { } } }")).singleElement().asString()
                .contains("for that at A.java:4, A.java:3.", "catch IllegalArgumentException.");
    }

    @Test
    void soDoesAVariableThatItThrows() throws IOException {
        assertThat(hintsOnBroadCatchesIn("class A { void show(Exception e) {\n"
                + "try { throw e; } catch (Exception f) { } } }"))
                .singleElement().asString().contains("for that at A.java:2.");
    }

    @Test
    void aThrownParameterOfALambdaHasNoTypeToChange() throws IOException {
        assertThat(hintsOnBroadCatchesIn("class A { void run(List<RuntimeException> all) {\n"
                + "try { all.forEach(each -> { throw each; }); } catch (Exception e) { } } }"))
                .containsExactly("In place of Exception or Throwable, catch IllegalArgumentException.");
    }

    @Test
    void aCatchRoundTheWholeGameGoesOnTakingTheEndOfInput() throws IOException {
        assertThat(hintsOnBroadCatchesIn("class A { void run() { try { new Application().play(); }"
                + " catch (Exception e) { } } }")).singleElement().asString()
                .contains("catch IllegalArgumentException | NoSuchElementException.");
    }

    @Test
    void catchesThatNeedDifferentChangesAreNamedAndSoIsWhatWouldStillNotCompile() throws IOException {
        List<String> hints = hintsOnBroadCatchesIn("class A { int run(String s) {\n"
                + "try { s.length(); } catch (Exception e) { }\n"
                + "try { return Integer.parseInt(s); } catch (RuntimeException e) { throw e; }\n"
                + "catch (Throwable e) { }\nreturn 0; } }");

        assertThat(hints).hasSize(3);
        assertThat(hints.get(0)).startsWith("A.java:3: In place of Exception");
        assertThat(hints.get(1)).startsWith("A.java:5: An earlier catch");
        assertThat(hints.get(2)).contains("does not compile yet", "A.java:6  unreachable statement");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"assertThat(1).isNotAThing(); # AbstractIntegerAssert.isNotAThing",
        "assertThat(List.of(1)).isNotEmpty().holds(1); # ListAssert.holds",
        "org.junit.jupiter.api.Assertions.assertInstanceOfAll(); # api.Assertions.assertInstanceOfAll",
        "org.junit.jupiter.api.AutoClose a; # org.junit.jupiter.api.AutoClose",
        "camp.nextstep.edu.missionutils.DateTimes.now(); # missionutils.DateTimes",
        "assertThatException(); # ", "assertThatThrowBy(() -> { }); # ",
        "new BridgeGame(3).moves.size(1, 2); # ", "int n = \"3\"; # ", "unknown(); # ", "Mockito.mock(List.class); # "})
    void whatALibraryLacksIsNotBlamedOnTheCode(String statement, String name) throws IOException {
        test("Broken", statement);
        failures(CORRECT);

        assertThat(hintsOf(CheckId.ALL_TESTS)).singleElement().asString().doesNotContain(STALE)
                .contains(Objects.requireNonNullElse(name, "first error"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"new BridgeGame(3).hasFallen();", "new BridgeGame(3).move(1);", "new BridgeGame();",
        "new Gone();", "bridge.old.Gone.run();", "String s = new BridgeGame(3).won();"})
    void whatTheLearnersCodeLacksIsAStaleTest(String statement) throws IOException {
        test("Broken", statement);
        failures(CORRECT);

        assertThat(hintsOf(CheckId.ALL_TESTS)).singleElement().asString().contains(STALE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "static org.assertj.core.api.AssertionsForClassTypes.* # assertThat(List.of(1)).hasSize(1);"
                + " # import static org.assertj.core.api.Assertions.assertThat;",
        "static org.assertj.core.api.AssertionsForClassTypes.* # assertThat(List.of(1)).isEqual(1);"
                + " # have no org.assertj.core.api.ObjectAssert.isEqual",
        "static org.assertj.core.api.Assertions.assertThatList # assertThatList(List.of(1));"
                + " # have no org.assertj.core.api.Assertions.assertThatList",
        "org.mockito.junit.jupiter.MockitoExtension # new MockitoExtension(); # have no org.mockito.junit.jupiter."})
    void anImportThatTheCourseCannotServeIsNamed(String imported, String statement, String hint) throws IOException {
        Solution.write(folder.resolve("src/test/java/bridge/Broken.java"), Solution.testClass("Broken", statement)
                .replace("static org.assertj.core.api.Assertions.*", imported));
        failures(CORRECT);

        assertThat(hintsOf(CheckId.ALL_TESTS)).singleElement().asString().contains(hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "org.junit.jupiter.api.Assertions # Assertions.assertThat(1).isOne(); # org.assertj.core.api.Assertions",
        "org.junit.jupiter.api.Assertions; import static org.assertj.core.api.Assertions.assertThat"
                + " # Assertions.assertThat(1).isOne(); # org.assertj.core.api.Assertions",
        "org.assertj.core.api.Assertions # Assertions.assertEquals(1, 1); # org.junit.jupiter.api.Assertions",
        "static org.junit.jupiter.api.Assertions.assertThat # assertThat(1).isOne();"
                + " # static org.assertj.core.api.Assertions.assertThat"})
    void assertionsOfTheOtherLibraryAreToldTheImportThatCompiles(String wrong, String statement, String right)
            throws IOException {
        String broken = Solution.testClass("Broken", statement);
        Path file = folder.resolve("src/test/java/bridge/Broken.java");
        Solution.write(file, broken.replace("static org.assertj.core.api.Assertions.*", wrong));
        failures(CORRECT);
        assertThat(hintsOf(CheckId.ALL_TESTS)).singleElement().asString()
                .contains("that import: import " + right + ";");

        Solution.write(file, broken.replace("static org.assertj.core.api.Assertions.*", right));
        assertThat(failures(CORRECT)).isEmpty();
    }

    @Test
    void aCourseTestThatFailsThroughTheMakerIsInTheMakersBlock() throws IOException {
        failures(CORRECT.with("bridge.size() < size", "bridge.size() > size"));

        assertThat(report()).contains("also      course-tests  ApplicationTest.기능_테스트").containsOnlyOnce("FAIL ")
                .doesNotContain("never called");
    }

    @Test
    void aBlockWithOnlyTheGeneralStepComesAfterTheOneThatExplainsIt() throws IOException {
        judge(CheckId.ALL_TESTS);
        failures(CORRECT.with("!line.matches(pattern)", "!pattern.matches(line)"));

        assertThat(report()).containsSubsequence("scores zero", "Fix examples first", "A valid answer gets an error",
                "FAIL   course-tests", "Your own tests pass", "debugger");
    }

    @Test
    void rowsThatAreWrongFromTheFirstMoveAreNotBlamedOnTheRetry() throws IOException {
        assertThat(failures(CORRECT.with("\" ]\"", "\" |\\b]\""))).contains("examples");

        assertThat(hintsOf(CheckId.EXAMPLES)).singleElement().asString().startsWith("A row is");
    }

    @Test
    void aGameThatFallsAtOnceIsNotToldThatItCrossed() throws IOException {
        assertThat(failures(CORRECT.with("NoSuchElementException end", "ArithmeticException end")
                .with("!moves.equals(bridge.subList(0, moves.size()))", "!moves.isEmpty()")
                .with("true, \"O\"", "true, \"X\""))).contains("course-tests");

        assertThat(hintsOf(CheckId.COURSE_TESTS)).singleElement().asString().contains("when no input is left");
    }

    @Test
    void anErrorThatIsPrintedAndThrownIsShownAtItsPrint() throws IOException {
        String rule = "\"[ERROR] 3부터 20 사이의 숫자여야 합니다.\"";
        Solution solution = CORRECT.with("ask(input::readBridgeSize)", "length()").withMember("int length() {\n"
                + "while (true) {\ntry {\nreturn checked(Integer.parseInt("
                + "input.read(\"다리의 길이를 입력해주세요.\", \".*\")));\n"
                + "} catch (IllegalArgumentException bad) {\nbad.printStackTrace();\n}\n}\n}\n"
                + "int checked(int size) {\nif (size < 3 || size > 20) {\nSystem.out.println(" + rule + ");\n"
                + "throw new IllegalArgumentException(" + rule + ");\n}\nreturn size;\n}");
        failures(solution);

        assertThat(report()).contains("printed twice", at(solution, "System.out.println(" + rule))
                .doesNotContain("does not carry");
    }

    /** Returns all but the last, which every such finding has. */
    private List<String> hintsOnBroadCatchesIn(String code) throws IOException {
        List<String> hints = compiled(code).of(CheckId.NO_BROAD_CATCH).remedy().hints().stream()
                .map(hint -> hint.in(Language.ENGLISH)).collect(Collectors.toList());
        assertThat(hints).last().asString().contains("will then need a validation. The next check shows which.");
        return hints.subList(0, hints.size() - 1);
    }

    private Findings compiled(String code) throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve("src/main/java/bridge/A.java"),
                "package bridge; import java.util.*;\n" + code);
        return compile(CompileTask.Subject.MAIN, new SourceFolder(folder.toString()).read(), workspace.newFolder())
                .findings;
    }
}
