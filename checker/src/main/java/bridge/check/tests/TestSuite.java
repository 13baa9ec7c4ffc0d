package bridge.check.tests;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.result.Finding;
import bridge.check.run.NotJudged;
import bridge.check.stage.Ending;
import bridge.check.stage.FailedTest;
import bridge.check.stage.Program;
import bridge.check.stage.TestOutcome;
import bridge.check.stage.TestRound;
import bridge.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** Compiled tests, which it runs in rounds. */
public final class TestSuite {

    private static final Text TOO_LONG = new Text(
            "Not judged: the tests take longer than the checker's 60 seconds. Run ./gradlew clean test",
            "테스트가 검사기의 제한 시간 60초를 넘겨 판정하지 못했습니다. ./gradlew clean test로 확인해주세요");

    /** Whether the tests compile. */
    final Finding compiles;
    final List<String> classNames;

    private final ChildJvm jvm;
    private final Program program;
    private final Program withOurGame;

    private int rounds;
    private Duration spent = Duration.ZERO;

    /** The second program has the same tests, with our game in the solution's place. */
    public TestSuite(Finding compiles, List<String> classNames, ChildJvm jvm, Program program, Program withOurGame) {
        this.compiles = compiles;
        this.classNames = classNames;
        this.jvm = jvm;
        this.program = program;
        this.withOurGame = withOurGame;
    }

    /** Tells whether the tests are right, and what they found is a fault in how the solution plays. */
    boolean passOnOurGame(List<FailedTest> tests) {
        List<String> classes = tests.stream().map(FailedTest::className).distinct().collect(Collectors.toList());
        List<FailedTest> failures = run(new TestRound(withOurGame, classes, 0));
        return failures.stream().noneMatch(failure -> failure.endedItsRound() || failure.isAmong(tests)
                || !failure.name().contains("."));
    }

    boolean hasSpentLessThan(Duration time) {
        return spent.compareTo(time) < 0;
    }

    /** Runs one more round, with other random numbers than the rounds before. */
    List<FailedTest> failuresOf(List<String> classes) {
        if (classes.isEmpty()) {
            return List.of();
        }
        return run(new TestRound(program, classes, rounds++));
    }

    private List<FailedTest> run(TestRound round) {
        TestOutcome outcome = outcomeOf(round);
        spent = spent.plus(outcome.spent());
        if (!outcome.leavesJvmUsable()) {
            jvm.close();
        }
        if (outcome.failures().stream().anyMatch(test -> test.ending() == Ending.OUT_OF_TIME)) {
            throw new NotJudged(TOO_LONG);
        }
        return outcome.failures();
    }

    // Gradle runs the tests once, so no round may find what another has left.
    private TestOutcome outcomeOf(TestRound round) {
        jvm.resetFolders();
        return jvm.ask(round, TestOutcome.class, Deadline.wallClockCap())
                .or(() -> jvm.lastProgress().map(TestOutcome::ofDeath))
                .orElseThrow(ChildJvm::overloaded);
    }
}
