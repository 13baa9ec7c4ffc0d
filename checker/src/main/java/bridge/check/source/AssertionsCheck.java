package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.text.Text;
import bridge.text.Visible;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** The second half of {@code unit-tests}, on the compiled tests: each of them can fail. */
final class AssertionsCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "A test must assert something, itself or in a helper.",
            "테스트는 직접 또는 도우미 메서드에서 결과를 검증해야 합니다.");
    private static final Text BROKEN = new Text(
            "A test asserts nothing, so no wrong result can fail it",
            "아무것도 검증하지 않아 결과가 틀려도 통과하는 테스트가 있습니다");
    private static final Text UNFINISHED = new Text(
            "assertThat(x) checks nothing until something such as isTrue() or isEqualTo(y) follows it.",
            "assertThat(x)는 뒤에 isTrue()나 isEqualTo(y) 같은 호출을 붙여야 검증합니다.");
    private static final Text NOTHING_THROWN = new Text(
            "If the point is that nothing is thrown, say so: assertThatCode(() -> ...).doesNotThrowAnyException().",
            "예외가 없음을 확인하는 테스트라면 assertThatCode(() -> ...).doesNotThrowAnyException()으로 써주세요.");
    private static final Text NO_ASSERTION = new Text("{0} has no assertion", "{0}: 검증하는 코드가 없습니다");
    private static final Pattern TEST = Pattern.compile("org\\.junit\\..*\\.(Parameterized|Repeated)?Test");
    private static final Pattern ASSERTS = Pattern.compile("org\\.junit\\.jupiter\\.api\\.Assertions\\..*"
            + "|org\\.mockito\\..*\\.(verify|should)\\w*|org\\.assertj\\..*\\.(fail\\w*|\\w+ThrownBy)");
    private static final Pattern ONLY_PREPARES = Pattern.compile(
            "as|describedAs|withFailMessage|overridingErrorMessage|using\\w+|assertThat\\w*|toString|hashCode");

    AssertionsCheck() {
        super(Check.UNIT_TESTS, RULE, List.of());
    }

    @Override
    protected Finding judge(Source source) {
        if (!source.resolves()) {
            return pass();
        }
        List<Node> idle = source.nodesOf(Tree.Kind.METHOD).filter(AssertionsCheck::isTest)
                .filter(test -> !canFail(test, source)).collect(Collectors.toList());
        return failAt(idle.stream().map(test -> placeOf(test, source)).collect(Collectors.toList()), BROKEN)
                .withHints(idle.stream().map(test -> hintFor(test, source)).distinct().collect(Collectors.toList()));
    }

    private static Text hintFor(Node test, Source source) {
        if (unfinishedIn(test, source).isPresent()) {
            return UNFINISHED;
        }
        return NOTHING_THROWN;
    }

    private static boolean isTest(Node method) {
        List<String> marks = method.element().getAnnotationMirrors().stream()
                .map(mark -> mark.getAnnotationType().toString()).collect(Collectors.toList());
        return marks.stream().anyMatch(TEST.asMatchPredicate()) && !marks.contains("org.junit.jupiter.api.Disabled");
    }

    private static boolean canFail(Node test, Source source) {
        return source.calls().usesIn(test.element()).stream()
                .anyMatch(use -> !source.calls().chain(use, AssertionsCheck::asserts).isEmpty());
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

    private static Location placeOf(Node test, Source source) {
        Text note = NO_ASSERTION.with(Visible.of(test.element().getSimpleName() + "()"));
        return unfinishedIn(test, source).map(Node::location)
                .orElse(new Location(test.file(), Counting.signatureLine(test), note));
    }

    private static Optional<Node> unfinishedIn(Node test, Source source) {
        return source.calls().usesIn(test.element()).stream()
                .filter(use -> use.element().getSimpleName().toString().startsWith("assertThat")).findFirst();
    }
}
