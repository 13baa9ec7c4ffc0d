package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;

/** There is no {@code switch}. */
final class NoSwitchCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "The assignment bans switch together with else.",
            "과제는 else와 함께 switch도 금지합니다.");
    private static final Text BROKEN = new Text(
            "Uses switch, which the course bans with else",
            "switch를 사용했습니다. else처럼 금지되어 있습니다");

    NoSwitchCheck() {
        super(Check.NO_SWITCH, RULE, List.of(Source.PARSES));
    }

    @Override
    protected Finding judge(Source source) {
        return failAt(source.linesOf(Tree.Kind.SWITCH), BROKEN);
    }
}
