package bridge.check.rewriting;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Tells which code a repair may delete. A call that it cannot see into counts as an effect. */
public final class Effects {
    /** The JDK's methods that print, or only answer a question. */
    private static final Pattern HARMLESS = Pattern.compile("java\\.io\\.PrintStream\\.(print\\w*|format)"
            + "|java\\.lang\\.(String\\.(?!getChars)|Throwable\\.(get|print)|System\\.line).*|java\\.util\\.stream\\..*"
            + "|java\\.(lang|util)\\.[\\w.]+\\.(<init>|get|getClass|getKey|getValue|size|length"
            + "|isEmpty|name|contains\\w*|equals|\\w*[tT]oString|stream|forEach|keySet|values|entrySet|subList|of"
            + "|asList)");
    private static final Pattern BUILDS_TEXT = Pattern.compile("java\\.\\w+\\.String(Builder|Joiner)\\.\\w+");

    private final CompiledSource source;

    public Effects(CompiledSource source) {
        this.source = source;
    }

    /** Tells whether the code, with all that it calls, does nothing but print. */
    public boolean onlyPrints(Node code) {
        return hasNoEffect(code) && code.descendants().noneMatch(part -> part.is(Tree.Kind.THROW)
                || isAssigned(part) && !declares(code, part.element()));
    }

    /**
     * Tells whether a statement can go once a return or a throw stands before it. To ask again or to end the program
     * is the very thing that such a repair replaces.
     */
    public boolean isNeedlessAfterAJump(Node statement) {
        return hasNoEffect(statement) && !source.leadsTo(statement, Symbols::prints)
                || statement.descendants().noneMatch(part -> part.is(Tree.Kind.BLOCK))
                && (source.leadsTo(statement, Symbols::readsInput) || statement.text().startsWith("System.exit("));
    }

    static boolean isAssigned(Node target) {
        Tree parent = target.parent().tree();
        return parent.getKind().name().matches(".*(ASSIGNMENT|CREMENT)")
                && (parent instanceof UnaryTree || target.start() == target.parent().start());
    }

    // What the code itself throws or sets in local variables is left to the caller.
    private boolean hasNoEffect(Node code) {
        return source.calls().reachedFrom(code).noneMatch(use -> setsAField(use) || isUnknownCall(use, code)
                || use.parent().is(Tree.Kind.THROW) && use.outwards().noneMatch(outer -> outer.tree() == code.tree()));
    }

    private static boolean setsAField(Node use) {
        if (use.parent().is(Tree.Kind.ARRAY_ACCESS)) {
            return use.outwards().anyMatch(outer -> outer.is(Tree.Kind.ARRAY_ACCESS) && isAssigned(outer));
        }
        return use.element().getKind().isField() && isAssigned(use);
    }

    private boolean isUnknownCall(Node use, Node code) {
        if (!(use.element() instanceof ExecutableElement)) {
            return use.element() instanceof VariableElement && isAFunction(use.element().asType());
        }
        if (source.symbols.classes().stream().anyMatch(own -> own.element() == use.element().getEnclosingElement())) {
            return use.element().getModifiers().contains(Modifier.ABSTRACT) || use.memberName().endsWith(".valueOf");
        }
        return isAFunction(use.element().getEnclosingElement().asType())
                || !HARMLESS.matcher(use.memberName()).matches() && !buildsItsOwnText(use, code);
    }

    // A function that is kept somewhere can do anything, whether it is called or handed to a stream.
    private static boolean isAFunction(TypeMirror type) {
        return Symbols.withSupertypes(type).anyMatch(each -> each.getAnnotation(FunctionalInterface.class) != null);
    }

    // Other code may read a builder, unless it is made within the deleted code or within a method that this calls.
    private static boolean buildsItsOwnText(Node use, Node code) {
        Element builder = use.descendants().filter(part -> part.is(Tree.Kind.IDENTIFIER)).findFirst().orElse(use)
                .element();
        return BUILDS_TEXT.matcher(use.memberName()).matches() && use.outwards()
                .filter(outer -> outer.tree() == code.tree() || outer.is(Tree.Kind.METHOD)).limit(1)
                .flatMap(Node::descendants).filter(part -> part.is(Tree.Kind.NEW_CLASS)).map(Node::parent)
                .anyMatch(variable -> variable.is(Tree.Kind.VARIABLE) && variable.element() == builder);
    }

    private static boolean declares(Node code, Element variable) {
        return code.descendants().anyMatch(part -> part.is(Tree.Kind.VARIABLE) && part.element() == variable);
    }
}
