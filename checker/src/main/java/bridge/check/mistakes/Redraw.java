package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.rewriting.Statements;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/** A statement that makes a bridge, and may do so again on a retry. */
public final class Redraw extends MistakePattern {

    private static final Text HINT = new Text(
            "A statement makes the bridge again on retry. Remove it, and keep the first bridge.",
            "재시도할 때 다리를 새로 만듭니다. 새로 만드는 코드를 지우고 처음 만든 다리를 그대로 써주세요.");

    Redraw() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.statementsLeadingTo(use -> use.element().getSimpleName().contentEquals("makeBridge"))
                .filter(statement -> statement.is(Tree.Kind.EXPRESSION_STATEMENT))
                .map(statement -> new Suspect(this, statement, Statements.remove(statement)));
    }
}
