package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What the assignment fixes about the shape of the classes that the template gives. */
final class ProvidedClassesCheck extends Definition<Source> {

    private static final String GENERATOR = "BridgeNumberGenerator";
    private static final String RANDOM_GENERATOR = "BridgeRandomNumberGenerator";
    private static final String MAKER = "BridgeMaker";
    private static final Text RULE = new Text(
            "Keep the given classes and their fixed method names, BridgeMaker's field, and the generators' code.",
            "제공된 클래스와 정해진 메서드 이름, BridgeMaker의 필드, 난수 생성기의 코드는 그대로 두어야 합니다.");
    private static final Text CHANGED = new Text(
            "A given class is missing, or changed where it must not be",
            "제공된 클래스가 없거나 바꿀 수 없는 부분이 바뀌었습니다");
    private static final Text MISSING = new Text("There is no class {0}.", "{0} 클래스가 없습니다.");
    private static final Text PACKAGE = new Text("{0} must stay in package {1}", "{0}의 패키지는 {1} 그대로여야 합니다");
    private static final Text MEMBER = new Text("{0} must keep {1}", "{0}의 {1} 선언은 그대로 두어야 합니다");
    private static final Text NAME = new Text(
            "{0} must keep a method named {1}; its arguments and return type may change",
            "{0}의 {1} 메서드는 이름을 바꿀 수 없습니다(인자와 반환 타입은 바꿔도 됩니다)");
    private static final Text FIELDS = new Text(
            "{0} must keep the instance fields that it was given, and no others (a constant may be static)",
            "{0}의 인스턴스 변수는 추가하거나 바꿀 수 없습니다(상수는 static으로 두면 됩니다)");

    ProvidedClassesCheck() {
        super(Check.PROVIDED_CLASSES, RULE, List.of(Source.RESOLVES));
    }

    @Override
    protected Finding judge(Source source) {
        GivenClasses given = new GivenClasses(source.symbols);
        given.require("InputView");
        requireMethods(given, "OutputView", "printMap", "printResult");
        requireMethods(given, "BridgeGame", "move", "retry");
        requireMaker(given);
        requireGenerator(given, GENERATOR, "bridge");
        requireGenerator(given, RANDOM_GENERATOR, "bridge", "bridge.model");
        return findingOn(given);
    }

    private static void requireMethods(GivenClasses given, String className, String... methods) {
        for (String method : methods) {
            given.require(className, shape -> shape.hasMethodNamed(method), NAME.with(className, method));
        }
    }

    private static void requireMaker(GivenClasses given) {
        given.require(MAKER, shape -> shape.isIn("bridge"), PACKAGE.with(MAKER, "bridge"));
        given.require(MAKER, shape -> shape.hasOnlyFieldsOf(GENERATOR), FIELDS.with(MAKER));
        given.require(MAKER, shape -> shape.hasConstructorOf(GENERATOR),
                MEMBER.with(MAKER, MAKER + "(" + GENERATOR + ")"));
        given.require(MAKER, shape -> shape.hasMethod("java.util.List<java.lang.String> makeBridge(int)"),
                MEMBER.with(MAKER, "List<String> makeBridge(int)"));
    }

    private static void requireGenerator(GivenClasses given, String className, String... packages) {
        given.require(className, shape -> shape.isIn(packages), PACKAGE.with(className, String.join(" / ", packages)));
        given.require(className, shape -> shape.hasMethod("int generate()"), MEMBER.with(className, "int generate()"));
        given.require(className, Shape::hasOnlyFieldsOf, FIELDS.with(className));
    }

    private Finding findingOn(GivenClasses given) {
        if (given.missing.isEmpty()) {
            return failAt(given.changes, CHANGED);
        }
        List<Text> lines = new ArrayList<>(List.of(CHANGED));
        given.missing.forEach(className -> lines.add(MISSING.with(className)));
        return Finding.fail(lines, given.changes);
    }
}
