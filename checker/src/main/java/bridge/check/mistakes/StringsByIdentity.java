package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.NewMethods;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Strings compared with {@code ==} or {@code !=}. */
public final class StringsByIdentity extends MistakePattern {

    private static final Text HINT = new Text(
            "== and != ask whether two strings are one object, not whether they read the same. Compare them with"
                    + " equals.",
            "==와 !=는 두 문자열이 같은 객체인지 비교하므로 내용이 같아도 다르다고 봅니다. equals로 비교해주세요.");

    StringsByIdentity() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return Stream.concat(find(source, Tree.Kind.EQUAL_TO, ""), find(source, Tree.Kind.NOT_EQUAL_TO, "!"));
    }

    private Stream<Suspect> find(CompiledSource source, Tree.Kind operator, String sign) {
        return source.nodesOf(operator).filter(StringsByIdentity::comparesStrings)
                .map(found -> new Suspect(this, found, withEquals(found, sign)));
    }

    // A variable may be null, so only a literal receives the call. A comment between the two sides stays where it is.
    private static List<Edit> withEquals(Node comparison, String sign) {
        Node left = comparison.child(((BinaryTree) comparison.tree()).getLeftOperand());
        Node right = comparison.child(((BinaryTree) comparison.tree()).getRightOperand());
        String between = comparison.source().subSequence((int) left.end(), (int) right.start()).toString();
        if (right.is(Tree.Kind.STRING_LITERAL) && !between.contains("/")) {
            return List.of(comparison.replace(sign + right.text() + ".equals(" + left.text() + ")"));
        }
        NewMethods added = new NewMethods(comparison, false);
        return added.edits(left.prepend(sign + added.imported(Objects.class) + ".equals("), right.append(")"),
                new Edit(left.end(), right.start(), between.replaceFirst("(?s)^(.*)[=!]= *", ",$1")));
    }

    private static boolean comparesStrings(Node comparison) {
        BinaryTree tree = (BinaryTree) comparison.tree();
        return Stream.of(tree.getLeftOperand(), tree.getRightOperand())
                .allMatch(side -> Symbols.isSubtype(comparison.child(side).type(), String.class));
    }
}
