package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.TryTree;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A catch that goes on where it could throw. */
public final class SwallowingCatch extends MistakePattern {

    private static final Text HINT = new Text(
            "After this catch the game goes on without a valid value. Throw the exception on, to where it asks again.",
            "이 catch를 지나면 올바른 값 없이 게임이 계속됩니다. 다시 입력받는 곳까지 예외를 그대로 던져주세요.");

    SwallowingCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return catchesThatGoOn(source).map(clause -> atCatch(clause, throwingOn(clause)));
    }

    private static List<Edit> throwingOn(Node clause) {
        List<String> lines = LoopBody.printsIn(clause).flatMap(Statements::linesOf).collect(Collectors.toList());
        lines.add("throw " + ((CatchTree) clause.tree()).getParameter().getName() + ";");
        Edit edit = blockOf(clause).replace(
                "{\n" + Statements.indented(lines.stream(), clause.indent() + "\f") + "\n" + clause.indent() + "}");
        if (alwaysReturns((TryTree) clause.parent().tree())) {
            return Statements.endingItsBlock(clause.parent(), edit);
        }
        return List.of(edit);
    }

    private static boolean alwaysReturns(TryTree tried) {
        return tried.getCatches().size() == 1
                && tried.getBlock().getStatements().stream().anyMatch(ReturnTree.class::isInstance);
    }
}
