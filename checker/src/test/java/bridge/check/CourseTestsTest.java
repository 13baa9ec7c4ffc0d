package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bridge.check.finding.CheckId;
import bridge.check.finding.Status;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A solution that plays correctly at a terminal can still fail the course's tests, by the way they run it. */
class CourseTestsTest extends Examining {

    private static final String MAKE = "bridge = new BridgeMaker(new BridgeRandomNumberGenerator()).makeBridge(size);";

    static Stream<Arguments> failing() {
        return Stream.of(
                arguments("예외_테스트 fails", "does not see System.err",
                        CORRECT.with("System.out.println(\"[ERROR]", "System.err.println(\"[ERROR]")),
                arguments("기능_테스트 fails", "Draw one number for each step", CORRECT.with(MAKE, MAKE + "\n" + MAKE)),
                arguments("기능_테스트 fails", "the rest of Randoms gives 0", CORRECT.with(
                        "Randoms.pickNumberInRange(0, 1)", "Randoms.pickNumberInList(List.of(0, 1))")),
                arguments("would not compile", "must not declare a checked exception",
                        CORRECT.with("args) {", "args) throws java.io.IOException {")),
                arguments("would not compile", "must not declare a checked exception",
                        CORRECT.with("BridgeNumberGenerator generator) {",
                                "BridgeNumberGenerator generator) throws InterruptedException {")
                        .with(MAKE, "try {\n" + MAKE + "\n} catch (InterruptedException never) { }")));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("failing")
    void theMessageNamesTheTestTheCauseAndTheScore(String test, String cause, Solution solution) throws IOException {
        assertThat(failures(solution)).containsExactly("course-tests");
        assertThat(report()).contains(test, cause, "scores zero", Solution.FILE + ":");
    }

    @Test
    void stateLeftByTheTestBeforeCounts() throws IOException {
        assertThat(failures(CORRECT.with("int attempts = 1", "int attempts = Application.runs")
                .with("args) {", "args) {\nruns++;").withMember("static int runs;")))
                .containsExactly("second-run", "course-tests");
        assertThat(report()).contains("passes alone, but not after the tests before it");
    }

    @Test
    void aNewScannerForEachLineLosesTheTestsInput() throws IOException {
        assertThat(failures(CORRECT.with("Console.readLine()", "new Scanner(System.in).nextLine()")))
                .containsExactly("console-in-input-view", "course-tests");
        assertThat(report()).contains("a new Scanner loses the rest");
    }

    @Test
    void anUncheckedExceptionMayBeDeclared() throws IOException {
        failures(CORRECT.with("args) {", "args) throws IllegalStateException {"));

        assertEverythingPasses();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE"})
    void sourcesAreReadAsWindowsSavesThemThoughTheCoursesBuildCannot(Charset charset) throws IOException {
        Solution solution = CORRECT.with("\n", "\r\n").with("package ", "\uFEFFpackage ");
        judge(CheckId.ALL_TESTS, CheckId.RELIABLE_TESTS);

        assertThat(failures(solution.saveIn(folder, charset))).containsExactly("course-tests");
        assertThat(ids(Status.SKIPPED)).containsExactly("all-tests", "reliable-tests");
        assertThat(report()).contains("save this file as UTF-8");
    }

    @Test
    void textSavedAsMs949IsGarbledAsInTheCoursesBuild() throws IOException {
        assertThat(failures(CORRECT.saveIn(folder, Charset.forName("MS949"))))
                .containsExactly("course-tests", "source-encoding");
        assertThat(report()).contains("Save them as UTF-8", at(CORRECT, "다리 건너기 게임을"));
    }
}
