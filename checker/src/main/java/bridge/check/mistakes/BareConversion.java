package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.stream.Stream;

/** Text turned into a number, where no catch around it replaces Java's message. */
public final class BareConversion extends MistakePattern {

    private static final Text HINT = new Text(
            "The conversion throws with Java's own message, which has no [ERROR]. Catch NumberFormatException"
                    + " around it, and throw IllegalArgumentException with an [ERROR] message.",
            "숫자로 바꿀 때 나는 예외의 메시지에는 [ERROR]가 없습니다. 그 자리에서 NumberFormatException을 잡아"
                    + " [ERROR] 메시지를 담은 IllegalArgumentException을 던져주세요.");

    BareConversion() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf("java\\.lang\\.(Integer|Long)\\.(parse\\w+|valueOf)")
                .filter(call -> call.element().toString().contains("String"))
                .filter(call -> call.outwards().noneMatch(BareConversion::replacesTheMessage))
                .map(call -> new Suspect(this, call, call.arguments().get(0).prepend("java.util.Optional.of("), call
                        .arguments().get(0).append(").filter(t$ -> t$.matches(\"[-+]?[0-9]{1,9}\"))" + OR_REFUSE)));
    }

    private static boolean replacesTheMessage(Node node) {
        return node.is(Tree.Kind.TRY) && ((TryTree) node.tree()).getCatches().stream().anyMatch(
                clause -> !clause.getBlock().toString().contains(clause.getParameter().getName() + ".getMessage"));
    }
}
