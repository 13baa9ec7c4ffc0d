package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.CatchWriter;
import bridge.check.rewriting.Statements;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/** A catch that goes on where it could throw. */
public final class SwallowingCatch extends MistakePattern {
    private static final Text HINT = new Text(
            "After a catch the game goes on without a valid value. Let the exception reach the code that asks again.",
            "catch를 지나면 올바른 값 없이 게임이 계속됩니다. 예외가 다시 입력받는 곳까지 전달되게 해주세요.");

    SwallowingCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        CatchWriter writer = new CatchWriter(source);
        return source.nodesOf(Tree.Kind.CATCH).filter(clause -> writer.swallowsOrPrints(clause) && !triesAgain(clause))
                .map(clause -> atCatch(clause, writer.throwing(clause.parent()))
                        .safeOnlyIf(writer.losesNothingAfter(clause.parent())));
    }

    // At the end of an endless loop, to go on is to ask again.
    private static boolean triesAgain(Node clause) {
        Node around = clause.parent().parent().parent();
        return around.text().matches("(?s)while ?\\(true\\).*") && Statements.after(clause.parent()).isEmpty()
                && clause.descendants().noneMatch(part -> part.is(Tree.Kind.RETURN) || part.is(Tree.Kind.BREAK));
    }
}
