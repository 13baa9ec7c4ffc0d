package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.check.run.NotJudged;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tests compile. Its finding is {@code compiles} for the tests alone, which the checks that run them put in words. */
final class TestsCompileCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "Tests must compile in the same way (see all-tests).",
            "테스트도 같은 조건으로 컴파일되어야 합니다(all-tests 참고).");
    private static final Text OLD_MOCKITO = new Text(
            "Not judged: the tests use what only the course's older Mockito has. Run ./gradlew clean test",
            "과제의 옛 Mockito에만 있는 기능을 써서 판정하지 못했습니다. ./gradlew clean test로 확인해주세요");
    private static final Pattern ONLY_IN_OLD_MOCKITO = Pattern.compile("(?s)org\\.mockito\\.(runners|Matchers\\b"
            + "|.*\\b(verifyZeroInteractions|anyObject|anyVararg|any(List|Set|Map|Collection|Iterable)Of)\\()");

    TestsCompileCheck() {
        super(Check.COMPILES, RULE, List.of());
    }

    @Override
    protected Finding judge(Source source) {
        List<SourceFile> files = source.compilation.sources;
        if (source.resolves()) {
            return judgeLayout(source);
        }
        if (files.stream().anyMatch(file -> file.mentions(ONLY_IN_OLD_MOCKITO))) {
            throw new NotJudged(OLD_MOCKITO);
        }
        return CompilesCheck.failure(source.compilation);
    }

    private Finding judgeLayout(Source source) {
        List<Location> errors = new ArrayList<>(SourceFile.byteOrderMarksIn(source.compilation.sources));
        errors.addAll(source.files().moduleIn(SourceFolder.TESTS));
        if (errors.isEmpty()) {
            return pass();
        }
        return failAt(errors, RULE).scoringZero();
    }
}
