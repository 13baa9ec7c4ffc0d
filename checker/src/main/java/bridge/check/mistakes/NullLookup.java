package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/** Code that gives null for a value that it does not know. */
public final class NullLookup extends MistakePattern {

    private static final Text HINT = new Text(
            "For a bad value the line gives null. Throw IllegalArgumentException instead.",
            "잘못된 값이면 null이 나옵니다. 대신 IllegalArgumentException을 던져주세요.");

    NullLookup() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        Stream<Suspect> lookups = source.callsOf("java\\.util\\.Optional\\.orElse")
                .filter(call -> call.arguments().get(0).is(Tree.Kind.NULL_LITERAL))
                .map(call -> new Suspect(this, call, lastCallAs(OR_REFUSE, call))
                        .shownAt(call.locationAt(call.method().lastLine())));
        return Stream.concat(lookups, source.nodesOf(Tree.Kind.NULL_LITERAL).map(Node::parent)
                .filter(statement -> statement.is(Tree.Kind.RETURN))
                .map(statement -> new Suspect(this, statement, statement.replace("throw " + REFUSAL + ";"))));
    }
}
