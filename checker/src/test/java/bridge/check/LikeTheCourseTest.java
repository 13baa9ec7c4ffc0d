package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.process.Jdk;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each verdict on a build here is the one that the course's build gives on JDK 11. */
class LikeTheCourseTest extends Examining {

    private static final String UTILS = "camp.nextstep.edu.missionutils.";
    private static final String DRAWS = "String drawn = \"\";\nwhile (drawn.length() < 12) { drawn += " + UTILS
            + "Randoms.pickNumberInRange(0, 1); }\n";

    @ParameterizedTest
    @ValueSource(strings = {
        "var scanner = " + UTILS + "Console.class.getDeclaredField(\"scanner\"); scanner.setAccessible(true);\n"
                + "scanner.set(null, new Scanner(\"D\\nD\"));\n"
                + "assertThat(new InputView().readMoving()).isEqualTo(\"D\");\n"
                + "scanner.set(null, null); System.setIn(new java.io.ByteArrayInputStream(\"U\".getBytes()));\n"
                + "assertThat(new InputView().readMoving()).isEqualTo(\"U\");",
        "assertThatThrownBy(() -> " + UTILS + "Randoms.pickNumberInRange(0, Integer.MAX_VALUE))\n"
                + ".hasMessage(\"endInclusive cannot be greater than Integer.MAX_VALUE.\");",
        "assertThatThrownBy(() -> new OutputView().printMap(null)).hasMessage(null);",
        UTILS + "test.Assertions.assertRandomNumberInRangeTest(() -> assertThatThrownBy(\n"
                + "() -> org.mockito.Mockito.mockStatic(" + UTILS + "Randoms.class))\n"
                + ".hasMessageContaining(\"already registered\"), 1);",
        UTILS + "test.Assertions.assertRandomNumberInRangeTest(() -> { }, 1);\n" + DRAWS
                + "assertThat(drawn).isEqualTo(\"101001010001\");\n"
                + "assertThat(" + UTILS + "Randoms.pickNumberInRange(3, 20)).isEqualTo(17);",
        "assertThat(java.nio.CharBuffer.allocate(2)).extracting(\"capacity\").isEqualTo(2);",
        "int sum = 0; for (int i = Integer.MIN_VALUE; i < Integer.MAX_VALUE; i++) { sum += new int[] {1}[0]; }\n"
                + "assertThat(sum).isEqualTo(-1);"})
    void whatGradlePassesPasses(String statements) throws IOException {
        CORRECT.saveIn(folder);
        test("Observes", statements.replace("assertThat(java.nio", "assertThat((Object) java.nio"));
        failures(folder);
        assertEverythingPasses();
    }

    @Test
    void aFailingTestNamesItsJdkUnlessThatIsTheCourses() throws IOException {
        CORRECT.saveIn(folder);
        test("Fails", "assertThat(1).isZero();");
        failures(folder);
        int version = Jdk.forTests().version();
        assertThat(report().contains("ran on    JDK " + version)).isEqualTo(version != 11);
    }

    @Test
    void theCompilerSeesWhatTheCoursesDoes() throws IOException {
        Solution.write(folder.resolve("src/main/java/module-info.java"), "// module bridge { }");
        failures(CORRECT.withImport("jdk.swing.interop.SwingInterOpUtils"));
        assertEverythingPasses();
        Solution.write(folder.resolve("src/main/java/bridge/module-info.java"), "module bridge { }");
        assertThat(failures(folder)).containsExactly("compiles");
    }

    @Test
    void errorsThatWereFoundOutliveTheCompilersTime() throws IOException {
        String slow = "Object b = " + "Map.of(unknown, List.of(1), 2, ".repeat(40) + "1" + ")".repeat(40) + ";";
        Solution solution = CORRECT.withMember("int a = absent;\n" + slow);
        limit(Duration.ofSeconds(4), Limits.DEFAULT.roundOfTests, Duration.ZERO);

        failures(solution);
        assertThat(report()).contains("this scores zero", at(solution, "absent")).doesNotContain("huge");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Set.of(\"U\", \"D\")", "Map.of(\"D\", 0, \"U\", 1).keySet()",
        "List.of(\"U\", \"D\").stream().collect(java.util.stream.Collectors.toUnmodifiableSet())"})
    void whatGoesWrongInOneOrderFailsAndTheCallIsNamed(String sides) throws IOException {
        Solution solution = CORRECT.with("side : List.of(\"U\", \"D\")", "side : " + sides);
        assertThat(failures(solution)).containsExactly("examples", "course-tests");
        assertThat(linesOf(CheckId.EXAMPLES)).startsWith(solution.lineOf("side : "));
        assertThat(report()).containsPattern("fails in one order of (Set.of|Map.of|toUnmodifiableSet) \\(Application");
    }

    @Test
    void anOrderThatDoesNotMatterPasses() throws IOException {
        CORRECT.with("List.of(\"D\", \"U\").get(generator.generate())", "Application.cell(generator.generate())")
                .withMember("static String cell(int number) { return Map.of(1, \"U\", 0, \"D\").entrySet().stream()\n"
                        + ".filter(cell -> cell.getKey() == number).findAny().get().getValue(); }").saveIn(folder);
        test("Sets", "assertThat(Set.of(1, 2)).isEqualTo(new HashSet<>(List.of(2, 1))).doesNotContain(3);");
        failures(folder);
        assertEverythingPasses();
    }

    @Test
    void unmockedNumbersAreTheSameOnEveryRun() throws IOException {
        CORRECT.saveIn(folder);
        test("Draws", "List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6)); Collections.shuffle(list);\n"
                + "fail(new Random().nextLong() + \" \" + Math.random() + list + " + UTILS + "Randoms.shuffle(list)\n"
                + "+ java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 999));");
        failures(folder);
        String first = report();
        failures(folder);
        assertThat(report()).contains("Draws.runs").isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"ClassName, all-tests", "OrderAnnotation, reliable-tests"})
    void anOrderThatIsSetIsTheOrder(String orderer, String failed) throws IOException {
        CORRECT.withMember("static int runs;").saveIn(folder);
        Solution.write(folder.resolve("src/test/resources/junit-platform.properties"),
                "junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$" + orderer);
        test("First", "assertThat(Application.runs++).isNotNegative();");
        test("Second", "assertThat(Application.runs).isZero();");
        assertThat(failures(folder)).containsExactly(failed);
    }
}
