package bridge.check.javac;

import bridge.check.finding.Location;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** The methods that are marked as tests, and which of them JUnit runs. */
public final class TestMethods {

    private static final String API = "org.junit.jupiter.api.";
    private static final Pattern TEST =
            Pattern.compile("org\\.junit\\..*\\.((Parameterized|Repeated)?Test|TestFactory|TestTemplate)");

    private static final Set<String> OF_TEMPLATE = Set.of("다리_생성_테스트", "기능_테스트", "예외_테스트");

    private final CompiledSource source;

    public TestMethods(CompiledSource source) {
        this.source = source;
    }

    public Stream<Node> marked() {
        return source.nodesOf(Tree.Kind.METHOD).filter(method -> marksOf(method.element())
                .anyMatch(TEST.asMatchPredicate()));
    }

    /** A test also runs in each class that inherits it. */
    public boolean runs(Node test) {
        return fits(test) && !has(test.element(), "Disabled")
                && classesWith(test).map(Node::element).anyMatch(type -> isFound(type) && !has(type, "Disabled"));
    }

    /** Returns the line that keeps a test from running: its own, or that of a class around it. */
    public Location obstacleTo(Node test) {
        if (!fits(test) || has(test.element(), "Disabled")) {
            return test.locationAt(Counting.signatureLine(test));
        }
        return lineOfTheName(test.outwards().filter(outer -> outer.tree() instanceof ClassTree)
                .filter(type -> !isFound(type.element()) || has(type.element(), "Disabled"))
                .reduce((inner, outer) -> outer).orElse(test.parent()));
    }

    public static Location lineOfTheName(Node type) {
        List<? extends AnnotationTree> marks = ((ClassTree) type.tree()).getModifiers().getAnnotations();
        if (marks.isEmpty()) {
            return type.location();
        }
        return type.locationAt(type.child(marks.get(marks.size() - 1)).nextLine());
    }

    /** Returns the classes of which Gradle writes a report. It does so for disabled tests too. */
    public Stream<Node> reportedClasses() {
        return marked().filter(TestMethods::fits).flatMap(this::classesWith).distinct()
                .filter(type -> isFound(type.element()));
    }

    private static boolean fits(Node test) {
        Element method = test.element();
        return Collections.disjoint(method.getModifiers(), List.of(Modifier.PRIVATE, Modifier.STATIC))
                && (isFactory(test) || ((ExecutableElement) method).getReturnType().getKind() == TypeKind.VOID);
    }

    public static boolean isOwn(CharSequence test) {
        return !OF_TEMPLATE.contains(Normalizer.normalize(test, Normalizer.Form.NFC));
    }

    public static boolean isFactory(Node test) {
        return has(test.element(), "TestFactory");
    }

    private Stream<Node> classesWith(Node test) {
        return source.symbols.classes().stream().filter(type -> Symbols.withSupertypes(type.element().asType())
                .anyMatch(test.element().getEnclosingElement()::equals));
    }

    private boolean isFound(Element type) {
        Set<Modifier> modifiers = type.getModifiers();
        if (modifiers.contains(Modifier.PRIVATE) || modifiers.contains(Modifier.ABSTRACT)) {
            return false;
        }
        Element outer = type.getEnclosingElement();
        return outer.getKind() == ElementKind.PACKAGE || modifiers.contains(Modifier.STATIC) || has(type, "Nested")
                && (isFound(outer) && !has(outer, "Disabled") || outer.getModifiers().contains(Modifier.ABSTRACT));
    }

    private static boolean has(Element element, String mark) {
        return marksOf(element).anyMatch((API + mark)::equals);
    }

    private static Stream<String> marksOf(Element element) {
        return element.getAnnotationMirrors().stream().map(mark -> mark.getAnnotationType().toString());
    }
}
