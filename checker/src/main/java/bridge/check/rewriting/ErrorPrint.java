package bridge.check.rewriting;

import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.Name;
import javax.lang.model.type.TypeKind;

/** A statement that does nothing but tell of an error, as far as its names show. */
public final class ErrorPrint {
    private ErrorPrint() {
    }

    public static boolean is(Node statement) {
        return statement.is(Tree.Kind.EXPRESSION_STATEMENT) && callOf(statement).is(Tree.Kind.METHOD_INVOCATION)
                && callOf(statement).type().getKind() == TypeKind.VOID
                && callOf(statement).method().text().matches("(?is).*(print|err|exception|message|show|display).*");
    }

    /** Returns the code of the text that it prints, if it is given one. */
    public static Optional<String> textOf(Node print) {
        List<Node> arguments = callOf(print).arguments();
        if (arguments.size() != 1 || !Symbols.isSubtype(arguments.get(0).type(), String.class)) {
            return Optional.empty();
        }
        return Optional.of(arguments.get(0).text());
    }

    /** Tells whether it prints a caught exception, and no words of its own but [ERROR]. */
    public static boolean onlyPassesOn(Node print, Name exception) {
        return print.descendants()
                .anyMatch(part -> part.is(Tree.Kind.IDENTIFIER) && part.text().contentEquals(exception))
                && !Pattern.compile("[가-힣]").matcher(print.text()).find();
    }

    private static Node callOf(Node statement) {
        return statement.child(((ExpressionStatementTree) statement.tree()).getExpression());
    }
}
