package bridge.check.checks.tests;

import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.harness.TestRound;
import bridge.check.judging.NotJudged;
import bridge.check.process.Allowance;
import bridge.check.process.ChildJvm;
import bridge.check.process.Deadline;
import bridge.check.process.Jdk;
import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.check.recording.Program;
import bridge.check.recording.RoundRecord;
import bridge.text.Text;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compiled tests, which it runs in rounds. */
public final class TestSuite {
    /** How often tests with real random numbers run. */
    static final int ROUNDS_OF_CHANCE = 9;

    private static final Text TOO_LONG = new Text(
            "Not judged: the tests take longer than the checker's {0} seconds. Run ./gradlew clean test",
            "테스트가 검사기의 제한 시간 {0}초를 넘겨 판정하지 못했습니다. ./gradlew clean test로 확인해주세요");
    private static final Text OTHER_JDK = new Text(
            "JDK {0}, since no JDK 11 was found. The course uses 11, whose messages and insides differ",
            "JDK 11을 찾지 못해 JDK {0}에서 실행했습니다. 채점에 쓰는 11과는 메시지와 내부 구조가 다릅니다");

    final CompileResult compiled;
    /** Whether the tests compile. */
    final Finding compiles;
    final List<String> classNames;

    private final ChildJvm jvm;
    private final Program program;
    private final Program withOurGame;
    private final Allowance timePerRound;

    private final Map<Integer, List<FailedTest>> withState = new HashMap<>();
    /** Whether the last round drew a random number that no test had mocked. */
    boolean drewNumbers;
    private int rounds;
    private Duration spent = Duration.ZERO;

    /** The second program has the same tests, with our game in the solution's place. */
    public TestSuite(CompileResult compiled, List<String> classNames, ChildJvm jvm, Program program,
            Program withOurGame, Allowance timePerRound) {
        this.timePerRound = timePerRound;
        this.compiled = compiled;
        this.compiles = compiled.findings.of(CheckId.COMPILES);
        this.classNames = classNames;
        this.jvm = jvm;
        this.program = program;
        this.withOurGame = withOurGame;
    }

    /** Returns a failure of its tests, with the JDK that ran them unless that was the course's. */
    Finding namingTheJdk(Finding failure) {
        if (jvm.jdk().version() == Jdk.OF_THE_COURSE) {
            return failure;
        }
        return failure.withMoreEvidence(List.of(Detail.Kind.JDK.of(OTHER_JDK.with(jvm.jdk().version()))));
    }

    /** Tells whether the tests are right, and what they found is a fault in how the solution plays. */
    boolean passOnOurGame(List<FailedTest> tests) {
        List<String> classes = tests.stream().map(FailedTest::className).distinct().collect(Collectors.toList());
        List<FailedTest> failures = failuresIn(run(new TestRound(withOurGame, classes, 0, timePerRound.left())));
        return failures.stream().noneMatch(failure -> failure.endedItsRound() || failure.isAmong(tests)
                || !failure.name().contains("."));
    }

    /** It must pass on the very numbers that it failed on, and on others, so that no lucky draw counts. */
    boolean passesAlone(FailedTest test) {
        return passesAloneIn(test.round, test) && IntStream.range(0, ROUNDS_OF_CHANCE)
                .takeWhile(number -> number < 2 || drewNumbers)
                .allMatch(number -> number == test.round || passesAloneIn(number, test));
    }

    private boolean passesAloneIn(int number, FailedTest test) {
        RoundRecord outcome = run(
                new TestRound(program, List.of(test.className()), number, timePerRound.left()).only(test));
        return failuresIn(outcome).isEmpty() && outcome.canBeRepeated();
    }

    /** Runs a failure's round again, and returns the static fields that had changed before its test. */
    List<String> fieldsChangedBefore(FailedTest test) {
        return withState.computeIfAbsent(test.round, round ->
                        failuresIn(run(new TestRound(program, test.order, round, timePerRound.left()).watchingState())))
                .stream().filter(again -> again.isAmong(List.of(test))).limit(1)
                .flatMap(again -> again.changedFields.stream()).collect(Collectors.toList());
    }

    /** The name ends in a class and its member. */
    Optional<Location> declarationOf(String name) {
        return compiled.placeOf(name.replaceFirst(".*\\.(?=[^.]+\\.)", ""));
    }

    Optional<Location> fileOf(String className) {
        return Optional.ofNullable(compiled.fileOfClass.get(className.replace('$', '.')))
                .map(file -> Location.quoting(file, 1, className));
    }

    boolean hasSpentLessThan(Duration time) {
        return spent.compareTo(time) < 0;
    }

    /** Runs one more round, with other random numbers than the rounds before. */
    List<FailedTest> failuresOf(List<String> classes) {
        if (classes.isEmpty()) {
            return List.of();
        }
        return failuresIn(run(new TestRound(program, classes, rounds++, timePerRound.left())));
    }

    private RoundRecord run(TestRound round) {
        RoundRecord outcome = outcomeOf(round);
        spent = spent.plus(outcome.spent());
        timePerRound.charge(jvm.takeComputed().plus(outcome.asleep()));
        drewNumbers = outcome.drewNumbers();
        if (!outcome.leavesJvmUsable()) {
            jvm.close();
        }
        return outcome;
    }

    private List<FailedTest> failuresIn(RoundRecord outcome) {
        if (outcome.refusal().isPresent()) {
            throw new NotJudged(outcome.refusal().get());
        }
        if (outcome.failures().stream().anyMatch(test -> test.ending() == EndKind.OUT_OF_TIME)) {
            throw new NotJudged(TOO_LONG.with(timePerRound.left().toSeconds()));
        }
        return outcome.failures();
    }

    // Gradle runs the tests once, so no round may find what another has left.
    private RoundRecord outcomeOf(TestRound round) {
        jvm.resetFolders();
        return jvm.ask(round, RoundRecord.class, Deadline.wallClockCap())
                .or(() -> jvm.lastProgress(String.class).map(RoundRecord::ofDeath))
                .orElseThrow(ChildJvm::overloaded);
    }
}
