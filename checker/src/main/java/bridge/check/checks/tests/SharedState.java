package bridge.check.checks.tests;

import bridge.check.judging.NotJudged;
import bridge.check.recording.FailedTest;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Finds out which failing tests pass alone, and what the tests before them had changed. */
final class SharedState {

    private static final Text AFTER_OTHERS = new Text(
            "The test passes alone, and fails after other tests.",
            "이 테스트는 따로 실행하면 통과하고, 다른 테스트 뒤에 실행하면 실패합니다.");
    private static final Text CHANGED = new Text(
            "The test passes alone, and fails after others, which had changed static state: {0}."
                    + " Keep it in an instance field, or reset it in a @BeforeEach method.",
            "이 테스트는 따로 실행하면 통과하지만, 앞 테스트가 static 상태({0})를 바꾼 뒤에는 실패합니다."
                    + " 인스턴스 변수로 바꾸거나 @BeforeEach 메서드에서 초기화해주세요.");
    private static final int MOST_FIELDS = 4;

    private SharedState() {
    }

    /** Returns the failures, with a hint on each of the first few that is not the test's own doing. */
    static List<FailedTest> explained(List<FailedTest> failures, TestSuite suite) {
        List<FailedTest> tests = new ArrayList<>(TestExcerpt.onePerName(failures));
        try {
            tests.subList(0, Math.min(TestExcerpt.MOST_SHOWN, tests.size())).stream()
                    .filter(test -> !test.endedItsRound() && !test.readLeftovers && suite.passesAlone(test))
                    .forEach(test -> explain(test, suite));
        } catch (NotJudged unexplained) {
            // The failures stand without it.
        }
        return tests;
    }

    private static void explain(FailedTest test, TestSuite suite) {
        List<String> fields = suite.failuresWithState().stream().filter(again -> again.isAmong(List.of(test))).limit(1)
                .flatMap(again -> again.changedFields.stream()).limit(MOST_FIELDS).collect(Collectors.toList());
        test.hint = AFTER_OTHERS;
        if (!fields.isEmpty()) {
            test.hint = CHANGED.with(Visible.of(String.join(", ", fields)));
            test.changedFields.addAll(fields);
        }
    }
}
