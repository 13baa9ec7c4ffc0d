package bridge.check.tests;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.check.stage.FailedTest;
import bridge.text.Text;
import java.util.List;

/** No test fails in one round and passes in another. */
final class ReliableTestsCheck extends Definition<TestRuns> {

    private static final Text RULE = new Text(
            "A test should pass in any order and with any random numbers. Gradle's order differs between machines.",
            "테스트는 실행 순서나 난수와 상관없이 통과해야 합니다. Gradle의 실행 순서는 컴퓨터마다 다릅니다.");
    private static final Text UNRELIABLE = new Text(
            "A test is unreliable: it fails by order or by chance, and may on the course's machine",
            "실행 순서나 운에 따라 실패하는 테스트가 있습니다. 채점할 때도 실패할 수 있습니다");
    private static final Text CAUSES = new Text(
            "Look for real random numbers, for state in a static field, and for input that a test leaves unread.",
            "실제 난수를 쓰거나, static 필드에 상태가 남거나, 다른 테스트가 입력을 다 읽지 않고 남기는지 확인해주세요.");

    ReliableTestsCheck() {
        super(Check.RELIABLE_TESTS, RULE, List.of(notJudgedUnless(Check.ALL_TESTS)));
    }

    @Override
    protected Finding judge(TestRuns runs) {
        List<FailedTest> unreliable = runs.trial().unreliable();
        if (unreliable.isEmpty()) {
            return pass();
        }
        return runs.own().namingTheJdk(TestExcerpt.of(UNRELIABLE, unreliable)).withLastHint(CAUSES);
    }
}
