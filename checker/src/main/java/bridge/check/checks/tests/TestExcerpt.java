package bridge.check.checks.tests;

import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.recording.EndKind;
import bridge.check.recording.FailedTest;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts failed tests into a finding: each with its name, what went wrong, its line and its hint. */
final class TestExcerpt {

    static final int MOST_SHOWN = 3;

    static final Text NEXT_STEP = new Text(
            "Run the failing test in your IDE, and compare what it expects with what it gets. Correct the code, or the"
                    + " expectation if the test is your own and wrong.",
            "실패한 테스트를 IDE에서 실행해 기대한 값과 실제 값을 비교해보세요. 코드가 틀렸다면 코드를, 직접 쓴"
                    + " 테스트의 기대값이 틀렸다면 그 값을 고치면 됩니다.");
    private static final Text NO_END = new Text(
            "A test did not get to its end. Look for an endless loop, or a call that ends the JVM, where it stopped.",
            "테스트가 끝까지 실행되지 않았습니다. 멈춘 곳에서 끝나지 않는 반복이나 JVM을 종료하는 호출을 찾아보세요.");
    private static final int LINES_AT_EACH_END = 5;
    private static final int LONGEST_NOT_FOUND = 300;
    private static final Text NOT_FOUND = new Text("Not found: {0}", "찾지 못한 값: {0}");
    private static final Text FOLD = new Text("... ({0} lines; --explain shows them)", "... ({0}줄 생략. 전체는 --explain)");
    private static final Text MORE = new Text("  ... and {0} more: {1}", "  ... 외 {0}개: {1}");
    private static final Map<EndKind, Text> OF_ENDING = Map.of(
            EndKind.STUCK, new Text("Was still running when the checker's 60 seconds for all tests were up",
                    "전체 테스트의 제한 시간 60초가 지났을 때도 실행 중이었습니다"),
            EndKind.KEPT_READING, new Text("Keeps reading after the end of its input, a million times in a row",
                    "입력이 끝났는데도 100만 번 연속으로 입력을 받으려고 합니다"),
            EndKind.OUT_OF_MEMORY, new Text("Runs out of memory (512 MB)", "메모리(512 MB)가 부족합니다"),
            EndKind.EXITED, new Text("Ends the JVM that runs the tests", "테스트를 실행하는 JVM을 종료합니다"),
            EndKind.DIED, new Text("Kills the JVM that runs the tests", "테스트를 실행하는 JVM을 강제로 종료합니다"));

    private final TestSuite suite;

    TestExcerpt(TestSuite suite) {
        this.suite = suite;
    }

    Finding of(Text message, List<FailedTest> failures) {
        List<FailedTest> tests = onePerName(failures);
        List<FailedTest> shown = tests.subList(0, Math.min(MOST_SHOWN, tests.size()));
        List<Detail> lines = new ArrayList<>();
        for (FailedTest test : shown) {
            lines.add(Detail.Kind.TEST.of(
                    Text.literal(Visible.shortened(test.name() + " " + test.parameters, 200).strip())));
            lines.addAll(linesOf(test));
        }
        lines.addAll(beyond(tests));
        return Finding.failShowing(message, lines).withHints(hintsOf(shown));
    }

    /** For a message that names the test itself. */
    Finding ofOne(Text message, FailedTest test) {
        return Finding.failShowing(message, linesOf(test)).withHints(hintsOf(List.of(test)));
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

    // A parameterized test fails once for each of its values.
    static List<FailedTest> onePerName(List<FailedTest> failures) {
        Map<String, FailedTest> byName = new LinkedHashMap<>();
        failures.forEach(test -> byName.putIfAbsent(test.name(), test));
        return List.copyOf(byName.values());
    }

    private static List<Detail> beyond(List<FailedTest> tests) {
        if (tests.size() <= MOST_SHOWN) {
            return List.of();
        }
        List<FailedTest> rest = tests.subList(MOST_SHOWN, tests.size());
        return List.of(Detail.Kind.PLAIN.of(MORE.with(rest.size(), namesOf(rest))));
    }

    private static List<Text> hintsOf(List<FailedTest> tests) {
        return tests.stream().map(TestExcerpt::hintOf).filter(Objects::nonNull).distinct().collect(Collectors.toList());
    }

    // Only a failed assertion is left to the general hint.
    private static Text hintOf(FailedTest test) {
        if (test.hint == null && OF_ENDING.containsKey(test.ending())) {
            return NO_END;
        }
        return test.hint;
    }

    private List<Detail> linesOf(FailedTest test) {
        List<Detail> lines = resultOf(test);
        Stream.concat(placesOf(test), test.blamed.stream().flatMap(name -> suite.declarationOf(name).stream()))
                .forEach(place -> lines.add(Detail.Kind.AT.of(place)));
        test.causes.forEach(place -> lines.add(Detail.Kind.AT.of(place)));
        return lines;
    }

    // A test that fails before its first line, or in a class's set-up, has no frame of its own.
    private Stream<Location> placesOf(FailedTest test) {
        if (test.isMarkedTwice && test.parameters.isEmpty()) {
            return suite.declarationOf(test.name() + "@Test").or(() -> suite.declarationOf(test.name())).stream();
        }
        if (test.locations().stream().anyMatch(place -> place.file().startsWith(SourceFolder.TESTS))) {
            return test.locations().stream();
        }
        Stream<Location> declared = suite.declarationOf(test.name()).or(() -> suite.fileOf(test.className())).stream();
        return Stream.concat(declared.filter(place -> place.file().startsWith(SourceFolder.TESTS)),
                test.locations().stream());
    }

    private static List<Detail> resultOf(FailedTest test) {
        if (OF_ENDING.containsKey(test.ending())) {
            return new ArrayList<>(List.of(Detail.Kind.RESULT.of(OF_ENDING.get(test.ending()))));
        }
        List<Text> message = test.message().stream().map(Text::literal).collect(Collectors.toList());
        if (test.notFound == null) {
            return withMiddleFolded(message);
        }
        message.add(0, NOT_FOUND.with(Visible.shortened(test.notFound.replaceAll(",\\n +", ", "), LONGEST_NOT_FOUND)));
        return folded(message, 1, message.size());
    }

    private static List<Detail> withMiddleFolded(List<Text> message) {
        if (message.size() <= 2 * LINES_AT_EACH_END + 2) {
            return folded(message, message.size(), message.size());
        }
        return folded(message, LINES_AT_EACH_END, message.size() - LINES_AT_EACH_END);
    }

    private static List<Detail> folded(List<Text> message, int from, int to) {
        List<Detail> lines = new ArrayList<>();
        message.stream().limit(1).map(Detail.Kind.RESULT::of).forEach(lines::add);
        message.stream().limit(from).skip(1).map(Detail.Kind.UNLABELLED::of).forEach(lines::add);
        if (from < to) {
            lines.add(Detail.Kind.FOLD.of(FOLD.with(to - from)));
        }
        message.subList(from, to).stream().map(Detail.Kind.FOLDED::of).forEach(lines::add);
        message.stream().skip(to).map(Detail.Kind.UNLABELLED::of).forEach(lines::add);
        return lines;
    }
}
