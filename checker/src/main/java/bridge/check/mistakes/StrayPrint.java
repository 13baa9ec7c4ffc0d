package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Statements;
import bridge.text.Text;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/** A statement that prints, and that may have to go. */
public final class StrayPrint extends MistakePattern {

    private static final Text HINT = new Text(
            "A statement prints a line that the assignment's output does not have at that point. Remove it.",
            "과제의 출력에 없는 줄을 출력합니다. 그 줄을 출력하는 코드를 지워주세요.");

    StrayPrint() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.statementsLeadingTo(Symbols::prints)
                .filter(statement -> statement.is(Tree.Kind.EXPRESSION_STATEMENT))
                .map(statement -> new Suspect(this, statement, Statements.remove(withItsIf(statement))));
    }

    // An if that held nothing else would be left empty.
    private static Node withItsIf(Node statement) {
        Node body = statement;
        if (statement.parent().is(Tree.Kind.BLOCK) && Statements.of(statement.parent()).size() == 1) {
            body = statement.parent();
        }
        if (body.parent().is(Tree.Kind.IF) && ((IfTree) body.parent().tree()).getElseStatement() == null) {
            return body.parent();
        }
        return statement;
    }
}
