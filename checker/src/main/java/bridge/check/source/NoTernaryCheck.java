package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;

/** There is no conditional expression. */
final class NoTernaryCheck extends Definition<Source> {

    private static final Text RULE = new Text("The operator ?: is not allowed.", "3항 연산자(?:)는 쓸 수 없습니다.");
    private static final Text BROKEN = new Text("Uses the ternary operator", "3항 연산자를 사용했습니다");

    NoTernaryCheck() {
        super(Check.NO_TERNARY, RULE, List.of(Source.PARSES));
    }

    @Override
    protected Finding judge(Source source) {
        return failAt(source.linesOf(Tree.Kind.CONDITIONAL_EXPRESSION), BROKEN);
    }
}
