package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.Effects;
import bridge.check.rewriting.Statements;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;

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
        return source.statementsLeadingTo(Redraw::isTheMaker)
                .filter(statement -> statement.is(Tree.Kind.EXPRESSION_STATEMENT))
                .map(statement -> new Suspect(this, statement, Statements.remove(statement))
                        .safeOnlyIf(onlyMakesABridge(statement, source)));
    }

    // The methods between the statement and the maker must have no other statement with an effect.
    private static boolean onlyMakesABridge(Node statement, CompiledSource source) {
        return source.calls().reachedFrom(statement).filter(use -> use.element() instanceof ExecutableElement)
                .filter(use -> !source.calls().chain(use, Redraw::isTheMaker).isEmpty())
                .filter(use -> use.outwards().noneMatch(outer -> outer.tree() == statement.tree()))
                .flatMap(use -> Statements.of(use.enclosing(Tree.Kind.BLOCK).orElseThrow()).stream())
                .allMatch(each -> source.leadsTo(each, Redraw::isTheMaker) || new Effects(source).onlyPrints(each));
    }

    private static boolean isTheMaker(Node use) {
        return use.element().getSimpleName().contentEquals("makeBridge");
    }
}
