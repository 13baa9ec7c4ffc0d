package bridge.check.checks.tests;

import bridge.check.recording.FailedTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs a suite often enough to tell the tests that fail from those that fail only by order or by chance. JUnit fixes
 * the order inside a class, but Gradle takes the classes as the file system lists them.
 */
final class FlakinessProbe {

    private static final int MOST_TRIES_ALONE = 30;
    /** Without random numbers, only the clock or a hash code can change a result. */
    private static final int TRIES_WITHOUT_NUMBERS = 3;
    private static final int MOST_ORDERS = 6;
    private static final Duration TIME_FOR_MORE_ROUNDS = Duration.ofSeconds(8);

    private final TestSuite suite;
    /** The first failure of each test that has failed in any round. */
    private final Map<String, FailedTest> failedOnce = new LinkedHashMap<>();
    /** The tests that have failed in every round. */
    private final List<FailedTest> failedAlways;
    /** For each class, the names of the tests that failed when it first ran alone. */
    private final Map<String, Set<String>> firstFailuresAlone = new HashMap<>();

    private List<FailedTest> latest;
    private boolean canPass;

    private FlakinessProbe(TestSuite suite, List<FailedTest> inFirstRound) {
        this.suite = suite;
        this.failedAlways = new ArrayList<>(inFirstRound);
        this.canPass = inFirstRound.isEmpty();
        note(inFirstRound);
    }

    static FlakinessProbe run(TestSuite suite) {
        FlakinessProbe probe = new FlakinessProbe(suite, suite.failuresOf(suite.classNames));
        probe.tryReversed();
        probe.tryOtherNumbers();
        probe.tryAlone();
        probe.tryOtherOrders();
        return probe;
    }

    /** Returns the tests that fail the course's build, whatever the order. */
    List<FailedTest> failing() {
        if (!failedAlways.isEmpty() || canPass) {
            return failedAlways;
        }
        return List.copyOf(failedOnce.values());
    }

    /** Tells whether each test passes in some round, though no round passes whole. */
    private boolean spoilEachOther() {
        return failedAlways.isEmpty() && !canPass;
    }

    List<FailedTest> unreliable() {
        List<FailedTest> tests = new ArrayList<>(failedOnce.values());
        tests.removeIf(test -> test.isAmong(failing()));
        return tests;
    }

    private void tryReversed() {
        List<String> order = new ArrayList<>(suite.classNames);
        Collections.reverse(order);
        if (hasTime()) {
            canPass |= runRound(order).isEmpty();
        }
    }

    // The second round had the opposite numbers of the first, which leaves two steps as alike as they were.
    private void tryOtherNumbers() {
        for (int round = 2; round < TestSuite.ROUNDS_OF_CHANCE && mayHavePassedByLuck() && hasTime(); round++) {
            runRound(suite.classNames);
        }
    }

    private boolean mayHavePassedByLuck() {
        return failedOnce.isEmpty() && suite.drewNumbers;
    }

    private void tryAlone() {
        for (int tries = 0; tries < MOST_TRIES_ALONE && !failedAlways.isEmpty() && hasTime(); tries++) {
            FailedTest first = failedAlways.get(0);
            runAlone(first.className());
            if (tries + 1 >= TRIES_WITHOUT_NUMBERS && !suite.drewNumbers && failedAlways.contains(first)) {
                return;
            }
        }
    }

    // A class that others spoil does best when it comes first. Its pass alone may have been luck, so that is repeated.
    private void tryOtherOrders() {
        List<String> order = new ArrayList<>(suite.classNames);
        for (int tries = 0; tries < MOST_ORDERS && spoilEachOther() && hasTime(); tries++) {
            List<String> spoiled = latest.stream().map(FailedTest::className).distinct().collect(Collectors.toList());
            runAlone(spoiled.get(0));
            order.removeAll(spoiled);
            order.addAll(0, spoiled);
            canPass |= runRound(order).isEmpty();
        }
    }

    // A class whose result alone changes depends on chance, which may well let the whole build pass.
    private void runAlone(String className) {
        Set<String> failed = runRound(List.of(className)).stream().map(FailedTest::name).collect(Collectors.toSet());
        firstFailuresAlone.putIfAbsent(className, failed);
        canPass |= !failed.equals(firstFailuresAlone.get(className));
    }

    private List<FailedTest> runRound(List<String> classes) {
        List<FailedTest> failures = suite.failuresOf(classes);
        if (failures.stream().noneMatch(FailedTest::endedItsRound)) {
            failedAlways.removeIf(test -> classes.contains(test.className()) && !test.isAmong(failures));
        }
        note(failures);
        return failures;
    }

    private void note(List<FailedTest> failures) {
        failures.forEach(test -> failedOnce.putIfAbsent(test.name(), test));
        if (!failures.isEmpty()) {
            latest = List.copyOf(failures);
        }
    }

    // After a test that ends its round, each further round needs a new JVM.
    private boolean hasTime() {
        return failedAlways.stream().noneMatch(FailedTest::endedItsRound)
                && suite.hasSpentLessThan(TIME_FOR_MORE_ROUNDS);
    }
}
