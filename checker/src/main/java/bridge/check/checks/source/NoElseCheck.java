package bridge.check.checks.source;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.judging.Check;
import bridge.text.Text;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;

/** No {@code if} has an {@code else}. */
public final class NoElseCheck extends Check<CompiledSource> {

    private static final Text RULE = new Text(
            "The keyword else is not allowed. A return inside the if makes it needless.",
            "else 예약어는 쓸 수 없습니다. if 안에서 return하면 else가 필요 없습니다.");
    private static final Text BROKEN =
            new Text("Uses else; return early instead", "else를 사용했습니다. if 안에서 바로 return해보세요");

    public NoElseCheck() {
        super(CheckId.NO_ELSE, RULE, List.of(CompiledSource.PARSES));
    }

    @Override
    protected Finding judge(CompiledSource source) {
        return failAt(source.find(NoElseCheck::elseOf), BROKEN);
    }

    private static Optional<Location> elseOf(Node node) {
        if (!node.is(Tree.Kind.IF) || ((IfTree) node.tree()).getElseStatement() == null) {
            return Optional.empty();
        }
        return Optional.of(node.locationAt(node.child(((IfTree) node.tree()).getThenStatement()).nextLine()));
    }
}
