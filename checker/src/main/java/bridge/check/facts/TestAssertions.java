package bridge.check.facts;

import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Counting;
import bridge.check.javac.Node;
import bridge.check.javac.TestMethods;
import bridge.text.Text;
import bridge.text.Visible;
import com.sun.source.tree.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Tells whether JUnit runs each of the learner's tests, and whether each can fail. */
final class TestAssertions {

    private static final Text BROKEN = new Text(
            "A test asserts nothing, so no wrong result can fail it",
            "아무것도 검증하지 않아 결과가 틀려도 통과하는 테스트가 있습니다");
    private static final Text UNFINISHED = new Text(
            "assertThat(x) checks nothing until something such as isTrue() or isEqualTo(y) follows it.",
            "assertThat(x)는 뒤에 isTrue()나 isEqualTo(y) 같은 호출을 붙여야 검증합니다.");
    private static final Text NOTHING_THROWN = new Text(
            "A test has no assertion. If its point is that nothing is thrown, write assertThatCode(() ->"
                    + " ...).doesNotThrowAnyException().",
            "예외가 없음을 확인하는 테스트라면 assertThatCode(() -> ...).doesNotThrowAnyException()으로 써주세요.");
    private static final Text NO_ASSERTION = new Text("{0} has no assertion", "{0}: 검증하는 코드가 없습니다");
    private static final Text NEVER_RUNS = new Text("JUnit never runs a test", "JUnit이 실행하지 않는 테스트가 있습니다");
    private static final Text WHAT_RUNS = new Text(
            "A test must be void, and not private, static or @Disabled. An inner class needs @Nested.",
            "테스트는 void여야 하고 private, static, @Disabled이면 안 됩니다. 내부 클래스에는 @Nested가 필요합니다.");
    private static final Pattern ASSERTS = Pattern.compile("org\\.junit\\.jupiter\\.api\\.Assertions\\..*"
            + "|org\\.mockito\\..*\\.(verify|should)\\w*|org\\.assertj\\..*\\.(fail\\w*|\\w+ThrownBy)");
    private static final Pattern ONLY_PREPARES = Pattern.compile(
            "as|describedAs|withFailMessage|overridingErrorMessage|using\\w+|assertThat\\w*|toString|hashCode");

    private TestAssertions() {
    }

    static Optional<Finding> faultIn(CompiledSource source) {
        TestMethods tests = new TestMethods(source);
        Map<String, Location> obstacles = new LinkedHashMap<>();
        tests.marked().filter(test -> !tests.runs(test)).map(tests::obstacleTo)
                .forEach(place -> obstacles.put(place.fileAndLine(), place));
        if (!obstacles.isEmpty()) {
            return Optional.of(Finding.failAt(NEVER_RUNS, List.copyOf(obstacles.values())).withLastHint(WHAT_RUNS));
        }
        return failureOf(tests.marked().filter(test -> !TestMethods.isFactory(test) && !canFail(test, source))
                .collect(Collectors.toList()), source);
    }

    private static Optional<Finding> failureOf(List<Node> idle, CompiledSource source) {
        if (idle.isEmpty()) {
            return Optional.empty();
        }
        List<Location> places = idle.stream().map(test -> placeOf(test, source)).collect(Collectors.toList());
        return Optional.of(Finding.failAt(BROKEN, places)
                .withHints(idle.stream().map(test -> hintFor(test, source)).distinct().collect(Collectors.toList())));
    }

    private static Text hintFor(Node test, CompiledSource source) {
        if (unfinishedIn(test, source).isPresent()) {
            return UNFINISHED;
        }
        return NOTHING_THROWN;
    }

    private static boolean canFail(Node test, CompiledSource source) {
        return source.calls().usesIn(test.element()).stream()
                .anyMatch(use -> !source.calls().chain(use, TestAssertions::asserts).isEmpty());
    }

    private static boolean asserts(Node use) {
        return use.outwards().anyMatch(outer -> outer.is(Tree.Kind.ASSERT) || outer.is(Tree.Kind.THROW))
                || use.element().getKind() == ElementKind.METHOD
                && (ASSERTS.matcher(use.memberName()).matches() || continuesAssertThat(use));
    }

    private static boolean continuesAssertThat(Node call) {
        return call.memberName().startsWith("org.assertj.") && !call.element().getModifiers().contains(Modifier.STATIC)
                && !ONLY_PREPARES.matcher(call.element().getSimpleName()).matches();
    }

    private static Location placeOf(Node test, CompiledSource source) {
        Text note = NO_ASSERTION.with(Visible.of(test.element().getSimpleName() + "()"));
        return unfinishedIn(test, source).map(Node::location)
                .orElse(new Location(test.file(), Counting.signatureLine(test), note));
    }

    private static Optional<Node> unfinishedIn(Node test, CompiledSource source) {
        return source.calls().usesIn(test.element()).stream()
                .filter(use -> use.element().getSimpleName().toString().startsWith("assertThat")).findFirst();
    }
}
