package bridge.check.checks.tests;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.TestMethods;
import bridge.check.judging.Check;
import bridge.check.solution.Tokens;
import bridge.text.Text;
import java.util.List;
import java.util.regex.Pattern;

/** The learner has written tests that can fail. Their text is read too, since they may not compile. */
public final class UnitTestsCheck extends Check<TestRuns> {

    private static final Text RULE = new Text(
            "The assignment asks for unit tests of the domain logic, in JUnit 5 and AssertJ."
                    + " JUnit must run each test, and each must assert something, itself or in a helper.",
            "과제는 도메인 로직의 단위 테스트를 JUnit 5와 AssertJ로 작성하도록 요구합니다."
                    + " 각 테스트는 JUnit이 실행할 수 있어야 하고, 직접 또는 도우미 메서드에서 결과를 검증해야 합니다.");
    private static final Text NONE = new Text(
            "src/test/java has no test beyond the template's three",
            "src/test/java에 템플릿의 3개 외에는 테스트가 없습니다");
    private static final Text MOVE = new Text(
            "Your tests are in a folder that Gradle does not read. Move them into src/test/java.",
            "테스트가 Gradle이 읽지 않는 폴더에 있습니다. src/test/java 아래로 옮겨주세요.");
    private static final Pattern TEST_METHOD = Pattern.compile(
            "(?sU)@(?:[\\w.]+\\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\\b.*?([\\w$]+)\\s*\\([^()]*\\)"
                    + "\\s*(?:throws[\\w\\s,.]+)?\\{");

    public UnitTestsCheck() {
        super(CheckId.UNIT_TESTS, RULE, List.of());
    }

    @Override
    protected Finding judge(TestRuns runs) {
        if (runs.sources.stream().noneMatch(file -> hasOwnTests(file.text))) {
            return withoutTests(runs.files.javaFilesThatGradleSkips(UnitTestsCheck::hasOwnTests));
        }
        if (!runs.findings.passed(CheckId.COMPILES)) {
            return pass();
        }
        return runs.own().compiled.faultInAssertions().orElseGet(this::pass);
    }

    private static Finding withoutTests(List<Location> elsewhere) {
        if (elsewhere.isEmpty()) {
            return Finding.fail(NONE);
        }
        return Finding.failAt(NONE, elsewhere).withHints(List.of(MOVE));
    }

    private static boolean hasOwnTests(String source) {
        return TEST_METHOD.matcher(Tokens.withoutComments(source)).results()
                .anyMatch(method -> TestMethods.isOwn(method.group(1)));
    }
}
