package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The learner has written tests. {@link AssertionsCheck} goes on once they compile. */
final class UnitTestsCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "The assignment asks for unit tests of the domain logic, in JUnit 5 and AssertJ.",
            "과제는 도메인 로직의 단위 테스트를 JUnit 5와 AssertJ로 작성하도록 요구합니다.");
    private static final Text NONE = new Text(
            "src/test/java has no test beyond the template's three",
            "src/test/java에 템플릿의 3개 외에는 테스트가 없습니다");
    private static final Pattern TEST_METHOD = Pattern.compile(
            "(?sU)@(?:[\\w.]+\\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\\b.*?([\\w$]+)\\s*\\([^()]*\\)"
                    + "\\s*(?:throws[\\w\\s,.]+)?\\{");
    private static final Set<String> OF_TEMPLATE = Set.of("다리_생성_테스트", "기능_테스트", "예외_테스트");

    UnitTestsCheck() {
        super(Check.UNIT_TESTS, RULE, List.of());
    }

    @Override
    protected Finding judge(Source source) {
        Stream<String> tests = source.files().testSources()
                .flatMap(text -> TEST_METHOD.matcher(Tokens.withoutComments(text)).results())
                .map(method -> method.group(1));
        if (tests.noneMatch(UnitTestsCheck::isOwn)) {
            return Finding.fail(NONE);
        }
        return pass();
    }

    static boolean isOwn(CharSequence test) {
        return !OF_TEMPLATE.contains(Normalizer.normalize(test, Normalizer.Form.NFC));
    }
}
