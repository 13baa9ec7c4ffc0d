package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/** What the assignment fixes about the classes that the template gives. */
final class ProvidedClasses {

    private static final String GENERATOR = "BridgeNumberGenerator";
    private static final String RANDOM_GENERATOR = "BridgeRandomNumberGenerator";
    private static final String MAKER = "BridgeMaker";
    private static final Text CHANGED = new Text(
            "A given class is missing, or changed where it must not be",
            "제공된 클래스가 없거나 바꿀 수 없는 부분이 바뀌었습니다");
    private static final Text MISSING = new Text("There is no class {0}.", "{0} 클래스가 없습니다.");
    private static final Text PACKAGE = new Text("{0} must stay in package {1}", "{0}의 패키지는 바꿀 수 없습니다: {1}");
    private static final Text MEMBER = new Text("{0} must keep {1}", "{0}에 있어야 합니다: {1}");
    private static final Text FIELDS = new Text(
            "{0} must keep the instance fields that it was given, and no others",
            "{0}의 인스턴스 변수는 추가하거나 바꿀 수 없습니다");

    private final Symbols symbols;
    private final Set<String> missing = new LinkedHashSet<>();
    private final List<Location> changes = new ArrayList<>();

    ProvidedClasses(Symbols symbols) {
        this.symbols = symbols;
    }

    boolean hasMain() {
        return symbols.classesNamed("Application").stream().map(Shape::new).anyMatch(shape ->
                shape.isIn("bridge")
                        && shape.hasMethod("void main(java.lang.String[])", Modifier.PUBLIC, Modifier.STATIC));
    }

    Finding judge() {
        requireMethods("InputView");
        requireMethods("OutputView", "printMap", "printResult");
        requireMethods("BridgeGame", "move", "retry");
        requireMaker();
        requireGenerators();
        return finding();
    }

    private void requireMethods(String className, String... methods) {
        if (symbols.classesNamed(className).isEmpty()) {
            missing.add(className);
        }
        for (String method : methods) {
            require(className, shape -> shape.hasMethodNamed(method), MEMBER.with(className, method + "()"));
        }
    }

    private void requireMaker() {
        requirePackage(MAKER, "bridge");
        require(MAKER, shape -> shape.hasOnlyFieldsOf(GENERATOR), FIELDS.with(MAKER));
        require(MAKER, shape -> shape.hasConstructorOf(GENERATOR), MEMBER.with(MAKER, MAKER + "(" + GENERATOR + ")"));
        require(MAKER, shape -> shape.hasMethod("java.util.List<java.lang.String> makeBridge(int)"),
                MEMBER.with(MAKER, "List<String> makeBridge(int)"));
    }

    private void requireGenerators() {
        requirePackage(GENERATOR, "bridge");
        requirePackage(RANDOM_GENERATOR, "bridge", "bridge.model");
        for (String className : List.of(GENERATOR, RANDOM_GENERATOR)) {
            require(className, shape -> shape.hasMethod("int generate()"), MEMBER.with(className, "int generate()"));
            require(className, Shape::hasOnlyFieldsOf, FIELDS.with(className));
        }
    }

    private void requirePackage(String className, String... packages) {
        require(className, shape -> shape.isIn(packages), PACKAGE.with(className, String.join(" / ", packages)));
    }

    // Some solutions leave the template's class beside their own of the same name. Either may meet the demand.
    private void require(String className, Predicate<Shape> demand, Text whenUnmet) {
        List<Node> classes = symbols.classesNamed(className);
        if (classes.isEmpty()) {
            missing.add(className);
        }
        if (!classes.isEmpty() && classes.stream().map(Shape::new).noneMatch(demand)) {
            changes.add(new Location(classes.get(0).file(), classes.get(0).firstLine(), whenUnmet));
        }
    }

    private Finding finding() {
        if (missing.isEmpty()) {
            return Finding.ofRule(Check.PROVIDED_CLASSES, CHANGED, changes);
        }
        List<Text> lines = new ArrayList<>(List.of(CHANGED));
        missing.forEach(className -> lines.add(MISSING.with(className)));
        return Finding.fail(lines, changes);
    }
}
