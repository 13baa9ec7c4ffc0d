package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A hint claims no more than the run saw. */
class SignsTest extends Examining {
    private static final String DRAW = "List<String> steps = new BridgeGame(20).bridge;\n";
    private static final String AND_AGAIN = "} @org.junit.jupiter.api.Test void again() {";

    @BeforeEach
    void leaveTheCoursesTestsOut() {
        leaveOut(CheckId.COURSE_TESTS);
    }

    @Test
    void aMoveThatIsTakenInSilenceIsNotSaidToBeAskedAgain() throws IOException {
        tryNoRepairs();
        failures(CORRECT.with("\"[UD]\"", "\"[UD]|UD\"").with("game.move(ask(input::readMoving));",
                "String side = ask(input::readMoving);\ngame.move(side.substring(side.length() - 1));\n"
                        + "if (side.length() > 1) { continue; }"));

        assertThat(hintsOf(CheckId.BAD_MOVE)).singleElement().asString().contains("as if it had been accepted");
    }

    @Test
    void aGameThatGoesRightWithALateErrorIsSaidToAskAgain() throws IOException {
        tryNoRepairs();
        failures(CORRECT.withMember("boolean late;").with("System.out.println(\"[ERROR] \" + bad.getMessage());",
                "late = true;").with("output.printResult(game);",
                        "output.printResult(game);\nif (late) { System.out.println(\"[ERROR]\"); }"));

        assertThat(hintsOf(CheckId.BAD_MOVE)).singleElement().asString().contains("the game reads again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new java.io.PrintWriter(System.out)",
        "new java.io.PrintStream(new java.io.BufferedOutputStream(System.out))"})
    void aWriterThatIsNeverFlushedIsTheCause(String writer) throws IOException {
        Solution solution = CORRECT.with("System.out.println(row);", "out.println(row);").with("class OutputView {",
                "class OutputView {\n" + writer.replaceFirst("new ([\\w.]+).*", "$1") + " out = " + writer + ";");
        failures(solution);

        assertThat(hintsOf(CheckId.EXAMPLES)).singleElement().asString().contains("Call flush()");
        assertThat(report()).contains("cause     " + at(solution, "out.println(row)")).doesNotContain("patch");
    }

    @Test
    void aWriterIsNotBlamedForAMapThatIsNeverPrinted() throws IOException {
        failures(CORRECT.with("output.printMap(game);", "")
                .withMember("void unused(java.io.PrintWriter out) { out.println(1); }"));

        assertThat(report()).contains("Print the map after every move").doesNotContain("flush");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "org.mockito.Mockito.when(\"\".length()); # A library throws MissingMethodInvocationException",
        "camp.nextstep.edu.missionutils.Randoms.pickNumberInRange(1, 0); # A library throws IllegalArgumentException",
        "class Mine extends RuntimeException { } throw new Mine(); # Your own code throws Mine",
        "Object[] texts = new String[1]; texts[0] = 1; # The code throws ArrayStoreException",
        "var all = new ArrayList<>(List.of(1)); all.forEach(all::remove); # changed while a loop"})
    void anExceptionIsTheLearnersOnlyIfTheirCodeMadeIt(String statement, String hint) throws IOException {
        CORRECT.saveIn(folder);
        test("Fails", statement);
        failures(folder);

        assertThat(hintsOf(CheckId.ALL_TESTS)).singleElement().asString().contains(hint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"assertThat(steps.get(0)).isEqualTo(steps.get(1));",
        "assertThat(steps.get(0)).isNotEqualTo(steps.get(1));", "assertThat(steps.get(15)).isEqualTo(steps.get(17));",
        "assertThat(steps.get(15)).isNotEqualTo(steps.get(17));"})
    void aTestOnTwoRandomStepsIsUnreliableAndTheOrderIsNotBlamed(String assertion) throws IOException {
        CORRECT.saveIn(folder);
        test("Lucky", DRAW + assertion + AND_AGAIN + DRAW + "assertThat(steps).hasSize(20);");

        assertThat(failures(folder)).containsExactly("reliable-tests");
        assertThat(report()).contains("real random numbers").doesNotContain("passes alone");
    }

    @Test
    void stateIsStillBlamedInATestThatDrawsNumbers() throws IOException {
        CORRECT.withMember("static int games;").saveIn(folder);
        String body = DRAW + "assertThat(++Application.games).isOne();";
        test("Both", body + AND_AGAIN + body);
        failures(folder);

        assertThat(report()).contains("static state: Application.games.");
    }

    @Test
    void anInnerClassThatNeverRunsIsNamedBesideATestThatDoes() throws IOException {
        CORRECT.saveIn(folder);
        test("Outer", "assertThat(1).isOne(); }\nclass Inner {\n@org.junit.jupiter.api.Test void a() { fail(\"\"); }");

        assertThat(failures(folder)).containsExactly("unit-tests");
        assertThat(report()).contains("Outer.java:6  class Inner", "needs @Nested");
    }
}
