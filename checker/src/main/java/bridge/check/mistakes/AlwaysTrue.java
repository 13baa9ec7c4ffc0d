package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/** An {@code ||} that leaves no value out. */
public final class AlwaysTrue extends MistakePattern {

    private static final Text HINT = new Text(
            "This condition holds for every value. Write && for its ||.",
            "이 조건은 어떤 값에도 참입니다. ||를 &&로 바꿔주세요.");

    AlwaysTrue() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.CONDITIONAL_OR).filter(Comparison::isAlwaysTrue)
                .map(or -> new Suspect(this, or, withAnd(or)));
    }

    private static Edit withAnd(Node or) {
        long left = or.child(((BinaryTree) or.tree()).getLeftOperand()).end();
        int operator = or.source().toString().indexOf("||", (int) left);
        return new Edit(operator, operator + 2L, "&&");
    }
}
