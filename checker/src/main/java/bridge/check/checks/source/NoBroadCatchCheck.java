package bridge.check.checks.source;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.judging.Check;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Only specific exceptions are caught. */
public final class NoBroadCatchCheck extends Check<CompiledSource> {

    private static final Text RULE = new Text(
            "Catch a specific type, such as IllegalArgumentException, and never Exception or Throwable.",
            "Exception이나 Throwable이 아닌 IllegalArgumentException 같은 명확한 유형을 잡아야 합니다.");
    private static final Text BROKEN = new Text(
            "Catches Exception or Throwable; catch the specific type",
            "Exception이나 Throwable을 잡습니다. 구체적인 예외 타입을 잡아주세요");
    private static final Set<String> BROAD = Set.of("java.lang.Exception", "java.lang.Throwable");

    public NoBroadCatchCheck() {
        super(CheckId.NO_BROAD_CATCH, RULE, List.of(CompiledSource.RESOLVES));
    }

    @Override
    protected Finding judge(CompiledSource source) {
        return failAt(source.nodesOf(Tree.Kind.CATCH)
                .filter(node -> node.caughtTypes().map(String::valueOf).anyMatch(BROAD::contains))
                .map(Node::location)
                .collect(Collectors.toList()), BROKEN);
    }
}
