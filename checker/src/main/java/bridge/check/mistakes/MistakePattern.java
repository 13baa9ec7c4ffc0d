package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** A kind of mistake: how to find it in a source, how to repair it, and the hint that asks for that same repair. */
public abstract class MistakePattern {

    static final String REFUSAL = "new IllegalArgumentException(" + Blank.MESSAGE + ")";
    static final String OR_REFUSE = "orElseThrow(() -> " + REFUSAL + ")";

    final Text hint;

    MistakePattern(Text hint) {
        this.hint = hint;
    }

    abstract Stream<Suspect> findIn(CompiledSource source);

    /** Returns the catch clauses that go on. One that throws only translates an exception. */
    static Stream<Node> catchesThatGoOn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.CATCH).filter(clause -> ((CatchTree) clause.tree()).getBlock().getStatements()
                .stream().noneMatch(ThrowTree.class::isInstance));
    }

    /** Returns a suspect whose lines are those of the clause's try block. */
    Suspect atCatch(Node clause, List<Edit> repair) {
        Node tried = clause.parent().child(((TryTree) clause.parent().tree()).getBlock());
        return new Suspect(this, clause, repair).covering(tried, tried).about(typesOf(clause));
    }

    static Node blockOf(Node clause) {
        return clause.child(((CatchTree) clause.tree()).getBlock());
    }

    /** Returns the edit that puts another call in the place of the last one of a chain. */
    static Edit lastCallAs(String call, Node chain) {
        long start = chain.method().end() - chain.element().getSimpleName().length();
        String indent = chain.indent() + "\f\f";
        if (chain.method().lastLine() > chain.firstLine()) {
            indent += "\f\f";
        }
        return new Edit(start, chain.end(), call.replace("(() -> ", "(\n" + indent + "() -> "));
    }

    static String typesOf(Node clause) {
        return clause.caughtTypes().map(MistakePattern::simpleName).collect(Collectors.joining(" | "));
    }

    static String simpleName(TypeMirror type) {
        return String.valueOf(type).replaceFirst(".*\\.", "");
    }
}
