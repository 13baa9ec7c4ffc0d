package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.NewMethods;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.stream.Stream;

/** Code that gives null for a value that it does not know. */
public final class NullLookup extends MistakePattern {

    private static final Text HINT = new Text(
            "For a bad value a lookup gives null. Throw IllegalArgumentException instead.",
            "잘못된 값으로 찾으면 null이 나옵니다. 대신 IllegalArgumentException을 던져주세요.");

    NullLookup() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        Stream<Suspect> optionals = source.callsOf("java\\.util\\.Optional\\.orElse")
                .filter(call -> call.arguments().get(0).is(Tree.Kind.NULL_LITERAL))
                .map(call -> new Suspect(this, call, lastCallAs(OR_REFUSE, call))
                        .shownAt(call.locationAt(call.method().lastLine())));
        Stream<Suspect> returns = source.nodesOf(Tree.Kind.NULL_LITERAL).map(Node::parent)
                .filter(statement -> statement.is(Tree.Kind.RETURN))
                .filter(statement -> statement.enclosing(Tree.Kind.LAMBDA_EXPRESSION).isEmpty())
                .map(statement -> new Suspect(this, statement, statement.replace("throw " + REFUSAL + ";")));
        return Stream.of(optionals, inMaps(source), returns).flatMap(found -> found);
    }

    private Stream<Suspect> inMaps(CompiledSource source) {
        return source.callsOf("java\\.util\\.\\w*Map\\.get")
                .filter(call -> Symbols.isSubtype(call.arguments().get(0).type(), String.class))
                .flatMap(call -> call.enclosing(Tree.Kind.METHOD).map(NewMethods::new).stream()
                        .map(added -> new Suspect(this, call, added.edits(
                                call.prepend(added.imported(Optional.class) + ".ofNullable("),
                                call.append(")\n" + call.indent() + "\f\f." + OR_REFUSE)))));
    }
}
