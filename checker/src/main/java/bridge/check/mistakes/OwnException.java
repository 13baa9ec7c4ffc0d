package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** An exception whose class is the solution's, as one {@code new} makes it. */
final class OwnException {
    private final TypeElement type;
    /** It is empty if the class declares none. */
    private final Optional<Node> constructor;

    OwnException(Node made, CompiledSource source) {
        this.type = (TypeElement) made.element().getEnclosingElement();
        this.constructor = source.nodesOf(Tree.Kind.METHOD).filter(method -> method.element() == made.element())
                .findFirst();
    }

    boolean mayHaveAMessage() {
        return !Symbols.isInJdk(((DeclaredType) type.getSuperclass()).asElement())
                || type.getEnclosedElements().stream().anyMatch(member -> member.toString().equals("getMessage()"))
                || constructor.flatMap(OwnException::firstStatementOf)
                .filter(first -> first.text().matches("(?s)(super|this)\\s*\\((?!\\s*\\)).*")).isPresent();
    }

    Optional<Node> constructorWithAText() {
        return constructor.filter(maker -> maker.element().toString().endsWith("(java.lang.String)"));
    }

    static Edit passingItsTextOn(Node constructor) {
        String call = "super(" + ((MethodTree) constructor.tree()).getParameters().get(0).getName() + ");";
        long inside = bodyOf(constructor).start() + 1;
        return firstStatementOf(constructor).filter(first -> first.text().matches("super\\s*\\(\\s*\\);"))
                .map(first -> first.replace(call))
                .orElse(new Edit(inside, inside, "\n" + constructor.indent() + "\f" + call));
    }

    private static Optional<Node> firstStatementOf(Node constructor) {
        return Statements.of(bodyOf(constructor)).stream().findFirst();
    }

    private static Node bodyOf(Node constructor) {
        return constructor.child(((MethodTree) constructor.tree()).getBody());
    }
}
