package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Effects;
import bridge.text.Text;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/** An exception that is made as a statement of its own. */
public final class UnthrownException extends MistakePattern {

    private static final Text HINT = new Text(
            "An exception is made but never thrown. Write throw before it.",
            "예외를 만들기만 하고 던지지 않습니다. 앞에 throw를 붙여주세요.");

    UnthrownException() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return allIn(source).map(made -> endingItsBlock(made, "throw", new Effects(source)));
    }

    public static Stream<Node> allIn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.EXPRESSION_STATEMENT)
                .map(statement -> statement.child(((ExpressionStatementTree) statement.tree()).getExpression()))
                .filter(made -> !made.is(Tree.Kind.ASSIGNMENT))
                .filter(made -> Symbols.isSubtype(made.type(), RuntimeException.class));
    }
}
