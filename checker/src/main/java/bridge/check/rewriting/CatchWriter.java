package bridge.check.rewriting;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.check.solution.Tokens;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Name;

/** Lets an exception out of a try. A catch with words or work of its own throws, and any other try is opened. */
public final class CatchWriter {
    private final Effects effects;

    public CatchWriter(CompiledSource source) {
        this.effects = new Effects(source);
    }

    /** A catch that throws only translates an exception. */
    public static boolean goesOn(Node clause) {
        return ((CatchTree) clause.tree()).getBlock().getStatements().stream().noneMatch(ThrowTree.class::isInstance);
    }

    public static Name exceptionOf(Node clause) {
        return ((CatchTree) clause.tree()).getParameter().getName();
    }

    public static Node blockOf(Node clause) {
        return clause.child(((CatchTree) clause.tree()).getBlock());
    }

    public boolean swallowsOrPrints(Node clause) {
        return goesOn(clause) || !printsIn(clause).isEmpty();
    }

    /** All the catches of the try change together, since what follows it may no longer be reached. */
    public List<Edit> throwing(Node statement) {
        return Stream.concat(withoutSwallowing(statement), unreachedAfter(statement).map(Statements::remove))
                .collect(Collectors.toList());
    }

    /** Tells whether nothing of use is among what the rewritten try leaves unreached. */
    public boolean losesNothingAfter(Node statement) {
        return unreachedAfter(statement).allMatch(effects::isNeedlessAfterAJump);
    }

    private static Stream<Node> unreachedAfter(Node statement) {
        return Statements.after(statement).stream()
                .filter(later -> bodyOf(statement).stream().anyMatch(each -> each.is(Tree.Kind.RETURN)));
    }

    private static List<Node> bodyOf(Node statement) {
        return Statements.of(statement.child(((TryTree) statement.tree()).getBlock()));
    }

    private Stream<Edit> withoutSwallowing(Node statement) {
        TryTree tried = (TryTree) statement.tree();
        List<Node> body = bodyOf(statement);
        if (body.isEmpty() || tried.getFinallyBlock() != null || !tried.getResources().isEmpty()
                || !tried.getCatches().stream().map(statement::child)
                .allMatch(clause -> hasNoWords(clause) && keptIn(clause).count() == 0)) {
            return tried.getCatches().stream().map(statement::child).filter(this::swallowsOrPrints)
                    .map(this::rewritten);
        }
        return Stream.of(statement.replace(Statements.indented(
                Statements.linesOf(body.get(0), body.get(body.size() - 1)), statement.indent()).stripLeading()));
    }

    private Edit rewritten(Node clause) {
        List<String> kept = keptIn(clause).flatMap(each -> Statements.linesOf(each, each)).collect(Collectors.toList());
        Stream<String> comments = Tokens.commentsIn(blockOf(clause).text()).stream()
                .filter(comment -> kept.stream().noneMatch(line -> line.contains(comment)));
        String lines = Statements.indented(Stream.of(comments, kept.stream(), ending(clause)).flatMap(part -> part),
                clause.indent() + "\f");
        return blockOf(clause).replace("{\n" + lines + "\n" + clause.indent() + "}");
    }

    private Stream<String> ending(Node clause) {
        List<Node> prints = printsIn(clause);
        if (hasNoWords(clause)) {
            return Stream.of("throw " + exceptionOf(clause) + ";");
        }
        if (prints.size() == 1 && ErrorPrint.textOf(prints.get(0)).isPresent()) {
            return Stream.of("throw " + Statements.refusalWith(ErrorPrint.textOf(prints.get(0)).get()) + ";");
        }
        return Stream.concat(prints.stream().map(Node::text), Stream.of("throw " + exceptionOf(clause) + ";"));
    }

    private boolean hasNoWords(Node clause) {
        return swallowsOrPrints(clause)
                && printsIn(clause).stream().allMatch(print -> ErrorPrint.onlyPassesOn(print, exceptionOf(clause)));
    }

    private Stream<Node> keptIn(Node clause) {
        return Statements.of(blockOf(clause)).stream().filter(each -> !printsAnError(each))
                .filter(each -> !effects.isNeedlessAfterAJump(each));
    }

    private List<Node> printsIn(Node clause) {
        return Statements.of(blockOf(clause)).stream().filter(this::printsAnError).collect(Collectors.toList());
    }

    private boolean printsAnError(Node statement) {
        return ErrorPrint.is(statement) && effects.onlyPrints(statement);
    }
}
