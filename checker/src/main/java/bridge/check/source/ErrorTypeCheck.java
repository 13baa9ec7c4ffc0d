package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** The source can raise the exception that the assignment names. The games show whether it does. */
final class ErrorTypeCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "A bad value must raise IllegalArgumentException, a subclass, or IllegalStateException.",
            "잘못된 값에는 IllegalArgumentException이나 그 하위 타입, 또는 IllegalStateException을 발생시켜야 합니다.");
    private static final Text UNUSED = new Text(
            "Nothing throws or catches IllegalArgumentException",
            "IllegalArgumentException을 던지거나 잡는 곳이 없습니다");

    ErrorTypeCheck() {
        super(Check.ERROR_TYPE, RULE, List.of(Source.RESOLVES));
    }

    @Override
    protected Finding judge(Source source) {
        Stream<TypeMirror> caught = source.nodesOf(Tree.Kind.CATCH).flatMap(Node::caughtTypes);
        if (Stream.concat(caught, thrownTypes(source)).anyMatch(ErrorTypeCheck::mayBeTheOne)) {
            return pass();
        }
        return Finding.fail(UNUSED);
    }

    // What is made counts as thrown, since orElseThrow and factories throw it elsewhere.
    private static Stream<TypeMirror> thrownTypes(Source source) {
        return Stream.of(
                source.nodesOf(Tree.Kind.THROW).map(node -> node.child(((ThrowTree) node.tree()).getExpression())),
                source.nodesOf(Tree.Kind.NEW_CLASS),
                source.nodesOf(Tree.Kind.MEMBER_REFERENCE)
                        .filter(node -> ((MemberReferenceTree) node.tree()).getName().contentEquals("<init>"))
                        .map(node -> node.child(((MemberReferenceTree) node.tree()).getQualifierExpression())))
                .flatMap(nodes -> nodes.map(Node::type));
    }

    static boolean isNamed(TypeMirror type) {
        return Symbols.isSubtype(type, IllegalArgumentException.class)
                || Symbols.isSubtype(type, IllegalStateException.class);
    }

    // A broad catch may be there for one that the JDK throws.
    private static boolean mayBeTheOne(TypeMirror type) {
        return isNamed(type) || String.valueOf(type).matches("java\\.lang\\.(Runtime)?Exception");
    }
}
