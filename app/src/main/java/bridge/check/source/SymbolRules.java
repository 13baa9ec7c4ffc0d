package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.text.Text;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.type.TypeMirror;

/** The rules on who may use what. They go by resolved symbols, so static imports and getters hide nothing. */
final class SymbolRules {

    private static final Set<String> EXITS =
            Set.of("java.lang.System.exit", "java.lang.Runtime.exit", "java.lang.Runtime.halt");
    private static final Set<String> DIRECT_INPUT =
            Set.of("java.lang.System.in", "java.lang.System.console", "java.io.FileDescriptor.in");
    private static final String READ_LINE = "camp.nextstep.edu.missionutils.Console.readLine";
    private static final Text EXITING = new Text(
            "Ends the JVM; return from main instead",
            "JVM을 강제로 종료합니다. main에서 return해주세요");
    private static final Text READING = new Text(
            "Reads input other than by Console.readLine() in InputView",
            "InputView의 Console.readLine()이 아닌 곳에서 입력을 받습니다");
    private static final Text VIEWING = new Text(
            "BridgeGame uses InputView or OutputView",
            "BridgeGame에서 InputView나 OutputView를 씁니다");

    private final Symbols symbols;

    SymbolRules(Symbols symbols) {
        this.symbols = symbols;
    }

    void judge(Findings findings) {
        findings.add(Check.NO_EXIT, rule(Check.NO_EXIT, EXITING, use -> EXITS.contains(nameOf(use))));
        findings.add(Check.CONSOLE_IN_INPUT_VIEW,
                needing("InputView", rule(Check.CONSOLE_IN_INPUT_VIEW, READING, SymbolRules::readsWrongly)));
        findings.add(Check.GAME_WITHOUT_VIEWS,
                needing("BridgeGame", rule(Check.GAME_WITHOUT_VIEWS, VIEWING, SymbolRules::isViewInGame)));
    }

    // An import alone does nothing.
    private Finding rule(Check check, Text whenBroken, Predicate<Node> breaks) {
        return Finding.ofRule(check, whenBroken, symbols.linesWith(
                breaks.and(use -> use.outwards().noneMatch(outer -> outer.is(Tree.Kind.IMPORT)))));
    }

    private Finding needing(String className, Finding finding) {
        if (symbols.classesNamed(className).isEmpty()) {
            return Finding.skipUntil(Check.PROVIDED_CLASSES);
        }
        return finding;
    }

    private static boolean readsWrongly(Node use) {
        String name = nameOf(use);
        return DIRECT_INPUT.contains(name) || name.equals(READ_LINE) && !isInside(use, "InputView");
    }

    private static boolean isViewInGame(Node use) {
        return (names(use, "InputView") || names(use, "OutputView")) && isInside(use, "BridgeGame");
    }

    /** Tells whether the use names the class, one of its members, or a value of its type. */
    private static boolean names(Node use, String className) {
        return isA(use.type(), className)
                || Symbols.outwards(use.element()).anyMatch(owner -> isA(owner.asType(), className));
    }

    private static boolean isInside(Node use, String className) {
        return use.outwards()
                .filter(outer -> outer.tree() instanceof ClassTree && outer.element() != null)
                .anyMatch(outer -> isA(outer.element().asType(), className));
    }

    // An implementation of an InputView interface is the InputView too.
    private static boolean isA(TypeMirror type, String className) {
        return Symbols.withSupertypes(type).anyMatch(element -> element.getSimpleName().contentEquals(className));
    }

    private static String nameOf(Node use) {
        return use.element().getEnclosingElement() + "." + use.element().getSimpleName();
    }
}
