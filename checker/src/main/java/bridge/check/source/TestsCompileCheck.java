package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Tests compile. Its finding is {@code compiles} for the tests alone, which the checks that run them put in words. */
final class TestsCompileCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "Tests must compile in the same way (see all-tests).",
            "테스트도 같은 조건으로 컴파일되어야 합니다(all-tests 참고).");

    TestsCompileCheck() {
        super(Check.COMPILES, RULE, List.of());
    }

    @Override
    protected Finding judge(Source source) {
        if (source.resolves()) {
            return judgeLayout(source);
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
