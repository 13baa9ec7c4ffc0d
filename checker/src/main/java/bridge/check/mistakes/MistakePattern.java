package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.Blank;
import bridge.check.rewriting.CatchWriter;
import bridge.check.rewriting.Effects;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** A kind of mistake: how to find it in a source, how to repair it, and the hint that asks for that same repair. */
public abstract class MistakePattern {

    static final String REFUSAL = Statements.refusalWith(Blank.MESSAGE.toString());
    static final String OR_REFUSE = "orElseThrow(() -> " + REFUSAL + ")";

    final Text hint;

    MistakePattern(Text hint) {
        this.hint = hint;
    }

    abstract Stream<Suspect> findIn(CompiledSource source);

    /** Returns a suspect whose statement is made to end its block. What can then no longer be reached goes. */
    Suspect endingItsBlock(Node code, String keyword, Effects effects) {
        List<Node> unreached = Statements.after(code.parent());
        return new Suspect(this, code, Stream.concat(Stream.of(code.prepend(keyword + " ")),
                unreached.stream().map(Statements::remove)).collect(Collectors.toList()))
                .safeOnlyIf(unreached.stream().allMatch(effects::isNeedlessAfterAJump));
    }

    static Stream<Node> catchesThatGoOn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.CATCH).filter(CatchWriter::goesOn);
    }

    /** Returns a suspect whose lines are those of the clause's try block. */
    Suspect atCatch(Node clause, List<Edit> repair) {
        Node tried = clause.parent().child(((TryTree) clause.parent().tree()).getBlock());
        return new Suspect(this, clause, repair).covering(tried, tried).about(typesOf(clause));
    }

    Suspect catchingRefusals(Node clause) {
        Node type = clause.child(((CatchTree) clause.tree()).getParameter().getType());
        return atCatch(clause, List.of(type.replace(Blank.REFUSALS.toString())));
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

    /** Returns the edit that changes the operator of a binary expression, and keeps the comments around it. */
    static Edit withOperator(Node binary, String operator) {
        BinaryTree tree = (BinaryTree) binary.tree();
        long from = binary.child(tree.getLeftOperand()).end();
        String between = binary.source().subSequence((int) from, (int) binary.child(tree.getRightOperand()).start())
                .toString();
        MatchResult old = Pattern.compile("//.*|(?s:/\\*.*?\\*/)|([&|<>=!]+)").matcher(between).results()
                .filter(token -> token.group(1) != null).findFirst().orElseThrow();
        return new Edit(from + old.start(), from + old.end(), operator);
    }

    static String typesOf(Node clause) {
        return clause.caughtTypes().map(MistakePattern::simpleName).collect(Collectors.joining(" | "));
    }

    static String simpleName(TypeMirror type) {
        return String.valueOf(type).replaceFirst(".*\\.", "");
    }
}
