package bridge.check.facts;

import bridge.check.finding.Finding;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.text.Text;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Tells whether the source can raise the exception that the assignment names. The games show whether it does. */
final class ErrorTypeUse {

    private static final Text UNUSED = new Text(
            "Nothing throws or catches IllegalArgumentException",
            "IllegalArgumentException을 던지거나 잡는 곳이 없습니다");

    private ErrorTypeUse() {
    }

    static Optional<Finding> faultIn(CompiledSource source) {
        Stream<TypeMirror> caught = source.nodesOf(Tree.Kind.CATCH).flatMap(Node::caughtTypes);
        if (Stream.concat(caught, thrownTypes(source)).anyMatch(ErrorTypeUse::mayBeTheOne)) {
            return Optional.empty();
        }
        return Optional.of(Finding.fail(UNUSED));
    }

    // What is made counts as thrown, since orElseThrow and factories throw it elsewhere.
    private static Stream<TypeMirror> thrownTypes(CompiledSource source) {
        return Stream.of(
                source.nodesOf(Tree.Kind.THROW).map(node -> node.child(((ThrowTree) node.tree()).getExpression())),
                source.nodesOf(Tree.Kind.NEW_CLASS),
                source.nodesOf(Tree.Kind.MEMBER_REFERENCE)
                        .filter(node -> ((MemberReferenceTree) node.tree()).getName().contentEquals("<init>"))
                        .map(node -> node.child(((MemberReferenceTree) node.tree()).getQualifierExpression())))
                .flatMap(nodes -> nodes.map(Node::type));
    }

    // A broad catch may be there for one that the JDK throws.
    private static boolean mayBeTheOne(TypeMirror type) {
        return Symbols.isRefusal(type) || String.valueOf(type).matches("java\\.lang\\.(Runtime)?Exception");
    }
}
