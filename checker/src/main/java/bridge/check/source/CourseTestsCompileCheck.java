package bridge.check.source;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Says why the course's tests would not compile. Whether they do is for the compiler, in {@code tests}. */
final class CourseTestsCompileCheck extends Definition<Source> {

    private static final String GENERATOR = "BridgeNumberGenerator";
    private static final String MAKER = "BridgeMaker";
    private static final Pattern CALLS = Pattern.compile(String.join("|",
            "void main\\(java\\.lang\\.String\\[]\\)",
            "void BridgeMaker\\(bridge\\.BridgeNumberGenerator\\)",
            "java\\.util\\.\\w*List(<java\\.lang\\.String>)? makeBridge\\((int|long|java\\.lang\\.Integer)\\)"));
    private static final Text RULE = new Text(
            "The template's ApplicationTest must compile and pass on JDK 11 with library 1.0.0, or the score is zero.",
            "템플릿의 ApplicationTest가 JDK 11과 라이브러리 1.0.0에서 컴파일되고 통과해야 합니다. 실패하면 0점입니다.");
    private static final Text BROKEN = new Text(
            "ApplicationTest would not compile, which scores zero",
            "ApplicationTest가 컴파일되지 않아 0점입니다");
    private static final Text CHECKED = new Text(
            "the test calls {0}, which must not declare a checked exception",
            "테스트가 호출하는 {0}에는 checked 예외를 선언할 수 없습니다");
    private static final Text NEEDS = new Text(
            "the test needs {0} as it was given, in package bridge",
            "{0} 선언이 템플릿 그대로 bridge 패키지에 있어야 합니다");

    CourseTestsCompileCheck() {
        super(Check.COURSE_TESTS, RULE, List.of(notJudgedUnless(Check.COMPILES)));
    }

    @Override
    protected Finding judge(Source source) {
        List<Location> marks = SourceFile.byteOrderMarksIn(source.compilation.sources);
        if (!marks.isEmpty()) {
            return failAt(marks, BROKEN).scoringZero();
        }
        GivenClasses given = new GivenClasses(source.symbols);
        requireShapes(given);
        source.nodesOf(Tree.Kind.METHOD).filter(CourseTestsCompileCheck::isCalledAndThrows).forEach(method ->
                given.changes.add(new Location(method.file(), method.firstLine(), CHECKED.with(method.element()))));
        return findingOn(given);
    }

    private static void requireShapes(GivenClasses given) {
        given.require(GENERATOR, shape -> shape.isIn("bridge") && isGenerator(shape),
                NEEDS.with("interface " + GENERATOR));
        given.require(MAKER, shape -> shape.isIn("bridge") && hasCalled(shape.constructors()),
                NEEDS.with(MAKER + "(" + GENERATOR + ")"));
        given.require(MAKER, shape -> hasCalled(shape.methodsNamed("makeBridge")),
                NEEDS.with("List<String> " + MAKER + ".makeBridge(int)"));
    }

    // The test implements the interface with that one method.
    private static boolean isGenerator(Shape shape) {
        return shape.isInterface() && shape.hasMethod("int generate()") && shape.methods()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .allMatch(method -> method.toString().equals("generate()"));
    }

    private static boolean isCalledAndThrows(Node declaration) {
        ExecutableElement member = (ExecutableElement) declaration.element();
        return member != null && member.getThrownTypes().stream().anyMatch(CourseTestsCompileCheck::isChecked)
                && Set.of("bridge.Application", "bridge." + MAKER).contains(member.getEnclosingElement().toString())
                && isCalled(member);
    }

    private static boolean hasCalled(Stream<ExecutableElement> members) {
        return members.anyMatch(CourseTestsCompileCheck::isCalled);
    }

    /** Tells whether one of the test's three calls fits the member. */
    private static boolean isCalled(ExecutableElement member) {
        return !member.getModifiers().contains(Modifier.PRIVATE) && CALLS.matcher(Shape.signatureOf(member)).matches();
    }

    private static boolean isChecked(TypeMirror thrown) {
        return thrown.getKind() == TypeKind.DECLARED
                && !Symbols.isSubtype(thrown, RuntimeException.class) && !Symbols.isSubtype(thrown, Error.class);
    }

    private Finding findingOn(GivenClasses given) {
        if (!given.missing.isEmpty()) {
            return Finding.fail(List.of(Text.join(": ", List.of(BROKEN, NEEDS.with(String.join(", ", given.missing))))),
                    given.changes);
        }
        if (given.changes.isEmpty()) {
            return pass();
        }
        return failAt(given.changes, BROKEN);
    }
}
