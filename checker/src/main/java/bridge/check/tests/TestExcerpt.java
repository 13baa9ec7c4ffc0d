package bridge.check.tests;

import bridge.check.result.Finding;
import bridge.check.stage.Ending;
import bridge.check.stage.FailedTest;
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
    private static final Text TEST = new Text("  test      {0}", "  테스트    {0}");
    private static final Text RESULT = new Text("! result    {0}", "! 결과      {0}");
    private static final Text CONTINUED = Text.literal("            {0}");
    private static final Text PLACE = new Text("  at        {0}", "  위치      {0}");
    private static final Text MORE = new Text("  ... and {0} more: {1}", "  ... 외 {0}개: {1}");
    private static final Map<Ending, Text> OF_ENDING = Map.of(
            Ending.STUCK, new Text("Does not end within the checker's 15 seconds", "검사기의 제한 시간 15초 안에 끝나지 않습니다"),
            Ending.OUT_OF_MEMORY, new Text("Runs out of memory (512 MB)", "메모리(512 MB)가 바닥납니다"),
            Ending.EXITED, new Text("Ends the JVM that runs the tests", "테스트를 실행하는 JVM을 종료합니다"),
            Ending.DIED, new Text("Kills the JVM that runs the tests", "테스트를 실행하는 JVM을 강제로 종료합니다"));

    private TestExcerpt() {
    }

    static Finding of(Text message, List<FailedTest> failures) {
        List<FailedTest> tests = onePerName(failures);
        List<FailedTest> shown = tests.subList(0, Math.min(MOST_SHOWN, tests.size()));
        List<Text> lines = new ArrayList<>(List.of(message));
        shown.forEach(test -> lines.addAll(linesOf(test)));
        if (tests.size() > shown.size()) {
            lines.add(MORE.with(tests.size() - shown.size(), namesOf(tests.subList(shown.size(), tests.size()))));
        }
        return Finding.fail(lines,
                shown.stream().flatMap(test -> test.locations().stream()).collect(Collectors.toList()));
    }

    /** For a message that names the test itself. */
    static Finding ofOne(Text message, FailedTest test) {
        List<Text> lines = linesOf(test);
        lines.set(0, message);
        return Finding.fail(lines, test.locations());
    }

    /** Returns the first names, for one line. */
    static String namesOf(List<FailedTest> tests) {
        return Visible.shortened(
                tests.stream().map(FailedTest::name).distinct().collect(Collectors.joining(", ")), 80);
    }

    /** Tells whether Gradle is sure to fail too. It has no time limit, and takes System.exit(0) for a skip. */
    static boolean failsTheBuild(FailedTest test) {
        return test.ending() != Ending.STUCK && test.ending() != Ending.EXITED && test.ending() != Ending.DIED;
    }

    private static List<Text> resultOf(FailedTest test) {
        if (OF_ENDING.containsKey(test.ending())) {
            return List.of(OF_ENDING.get(test.ending()));
        }
        return test.message().stream().map(Text::literal).collect(Collectors.toList());
    }

    private static List<Text> linesOf(FailedTest test) {
        List<Text> lines = new ArrayList<>(List.of(TEST.with(Visible.of(test.name()))));
        resultOf(test).stream().limit(1).forEach(line -> lines.add(RESULT.with(line)));
        resultOf(test).stream().skip(1).forEach(line -> lines.add(CONTINUED.with(line)));
        test.locations().forEach(place -> lines.add(PLACE.with(place.described())));
        return lines;
    }

    // A parameterized test fails once for each of its values.
    private static List<FailedTest> onePerName(List<FailedTest> failures) {
        Map<String, FailedTest> byName = new LinkedHashMap<>();
        failures.forEach(test -> byName.putIfAbsent(test.name(), test));
        return List.copyOf(byName.values());
    }
}
