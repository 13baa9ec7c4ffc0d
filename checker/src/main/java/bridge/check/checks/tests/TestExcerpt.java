package bridge.check.checks.tests;

import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts failed tests into a finding: each with its name, its message and its line. */
final class TestExcerpt {

    private static final int MOST_SHOWN = 3;
    private static final Text MORE = new Text("  ... and {0} more: {1}", "  ... 외 {0}개: {1}");
    private static final Map<EndKind, Text> OF_ENDING = Map.of(
            EndKind.STUCK, new Text("Was still running when the checker's 60 seconds for all tests were up",
                    "전체 테스트의 제한 시간 60초가 지났을 때도 실행 중이었습니다"),
            EndKind.OUT_OF_MEMORY, new Text("Runs out of memory (512 MB)", "메모리(512 MB)가 바닥납니다"),
            EndKind.EXITED, new Text("Ends the JVM that runs the tests", "테스트를 실행하는 JVM을 종료합니다"),
            EndKind.DIED, new Text("Kills the JVM that runs the tests", "테스트를 실행하는 JVM을 강제로 종료합니다"));

    private TestExcerpt() {
    }

    static Finding of(Text message, List<FailedTest> failures) {
        return Finding.failShowing(message, evidenceOf(failures));
    }

    static List<Detail> evidenceOf(List<FailedTest> failures) {
        List<FailedTest> tests = onePerName(failures);
        List<Detail> lines = new ArrayList<>();
        for (FailedTest test : tests.subList(0, Math.min(MOST_SHOWN, tests.size()))) {
            lines.add(Detail.Kind.TEST.of(Text.literal(Visible.of(test.name()))));
            lines.addAll(linesOf(test));
        }
        lines.addAll(beyond(tests));
        return lines;
    }

    private static List<Detail> beyond(List<FailedTest> tests) {
        if (tests.size() <= MOST_SHOWN) {
            return List.of();
        }
        List<FailedTest> rest = tests.subList(MOST_SHOWN, tests.size());
        return List.of(Detail.Kind.PLAIN.of(MORE.with(rest.size(), namesOf(rest))));
    }

    /** For a message that names the test itself. */
    static Finding ofOne(Text message, FailedTest test) {
        return Finding.failShowing(message, linesOf(test));
    }

    /** Returns the first names, for one line. */
    static String namesOf(List<FailedTest> tests) {
        return Visible.shortened(
                tests.stream().map(FailedTest::name).distinct().collect(Collectors.joining(", ")), 80);
    }

    /** Tells whether Gradle is sure to fail too. It has no time limit, and takes System.exit(0) for a skip. */
    static boolean failsTheBuild(FailedTest test) {
        return test.ending() != EndKind.STUCK && test.ending() != EndKind.EXITED && test.ending() != EndKind.DIED;
    }

    private static List<Text> resultOf(FailedTest test) {
        if (OF_ENDING.containsKey(test.ending())) {
            return List.of(OF_ENDING.get(test.ending()));
        }
        return test.message().stream().map(Text::literal).collect(Collectors.toList());
    }

    private static List<Detail> linesOf(FailedTest test) {
        List<Detail> lines = new ArrayList<>();
        resultOf(test).stream().limit(1).forEach(line -> lines.add(Detail.Kind.RESULT.of(line)));
        resultOf(test).stream().skip(1).forEach(line -> lines.add(Detail.Kind.UNLABELLED.of(line)));
        test.locations().forEach(place -> lines.add(Detail.Kind.AT.of(place)));
        return lines;
    }

    // A parameterized test fails once for each of its values.
    private static List<FailedTest> onePerName(List<FailedTest> failures) {
        Map<String, FailedTest> byName = new LinkedHashMap<>();
        failures.forEach(test -> byName.putIfAbsent(test.name(), test));
        return List.copyOf(byName.values());
    }
}
