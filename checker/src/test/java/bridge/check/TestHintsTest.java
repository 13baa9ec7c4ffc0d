package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A failing test has its line, and a hint where the run shows one for certain. */
class TestHintsTest extends Examining {

    private static final String TYPES = "System.setIn(new java.io.ByteArrayInputStream(\"%s\".getBytes()));";

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "assertThat(new InputView().readMoving()).isEqualTo(\"U\"); # input had run out",
        "assertThatIllegalArgumentException().isThrownBy(() -> new InputView().readMoving()); # input had run out",
        "assertThat(\"a\\nb\").isEqualTo(\"a\\r\\nb\"); # differ only in their line ends",
        "assertThat(\"a\\nb\\n\").contains(\"a\", \"b\\r\\n\"); # differ only in their line ends",
        "assertThatThrownBy(() -> new BridgeGame(3)); # none came out of the code",
        "org.junit.jupiter.api.Assertions.assertThrows(Error.class, () -> { }); # none came out of the code",
        "assertThat(new BridgeGame(3)).isEqualTo(new BridgeGame(3)); # BridgeGame has no equals",
        "assertThat(List.of(1).add(2)).isTrue(); # cannot be changed",
        "assertThat(new BridgeGame(3).mark(\"U\", 0)).isBlank(); # for a position that it does not have",
        "assertThat(\"a\\nb\").isEqualTo(\"a\\r\\nc\"); # ''",
        "assertThat(new BridgeGame(3)).isSameAs(new BridgeGame(3)); # ''"})
    void theHintIsTrueOrAbsent(String statement, String hint) throws IOException {
        CORRECT.saveIn(folder);
        test("Fails", statement);
        assertThat(failures(folder)).containsExactly("all-tests");
        assertThat(findingOf(CheckId.ALL_TESTS).locations().get(0).fileAndLine()).endsWith("Fails.java:5");
        assertThat(findingOf(CheckId.ALL_TESTS).remedy().particularHints()).hasSize(hint.isEmpty() ? 0 : 1);
        assertThat(report()).contains(hint);
    }

    @Test
    void inputThatAnEarlierRunLeftIsNamed() throws IOException {
        CORRECT.saveIn(folder);
        test("Twice", String.format(TYPES + "new InputView().readMoving();\n" + TYPES, "U\\nU\\n", "D")
                + "assertThat(new InputView().readMoving()).isEqualTo(\"D\");");
        failures(folder);
        assertThat(report()).contains("Console was still on earlier input");
    }

    @Test
    void aTestThatFailsOnlyAfterAnotherIsGivenTheStaticField() throws IOException {
        Solution solution = CORRECT.withMember("static final List<String> SAME = List.of();\n"
                + "static final List<String> seen = new ArrayList<>();");
        solution.saveIn(folder);
        String body = "Application.seen.add(\"U\"); assertThat(Application.seen).hasSize(1);";
        test("Both", body + "} @org.junit.jupiter.api.Test void again() {" + body);
        failures(folder);
        assertThat(report()).contains("static state: Application.seen.", at(solution, "> seen"));
    }

    @Test
    void theFailingParameterIsNamedAndASecondMarkIsShown() throws IOException {
        Solution.write(CORRECT.saveIn(folder).resolve("src/test/java/bridge/A.java"), "package bridge;\n"
                + "import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;\n"
                + "import org.junit.jupiter.params.provider.*; class A {\n"
                + "@ParameterizedTest @ValueSource(strings = {\"U\", \"left\"})\n"
                + "void one(String a) { Assertions.assertEquals(\"U\", a); }\n"
                + "@ParameterizedTest\n@Test\n@ValueSource(strings = \"U\") void two(String a) "
                + "{ Assertions.assertEquals(a, a); } }");
        failures(folder);
        assertThat(report()).contains("A.one [2] left", "A.java:7  @Test", "Delete @Test");
    }
}
