package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.ErrorPrint;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import bridge.check.solution.Tokens;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A catch that goes on where it could throw. One with words of its own throws those, and any other try is opened. */
public final class SwallowingCatch extends MistakePattern {
    private static final Text HINT = new Text(
            "After a catch the game goes on without a valid value. Let the exception reach the code that asks again.",
            "catch를 지나면 올바른 값 없이 게임이 계속됩니다. 예외가 다시 입력받는 곳까지 전달되게 해주세요.");

    SwallowingCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.CATCH).filter(clause -> goesOn(clause) || !printsIn(clause).isEmpty())
                .filter(clause -> !triesAgain(clause)).map(clause -> atCatch(clause, repairOf(clause.parent())));
    }

    // At the end of an endless loop, to go on is to ask again.
    private static boolean triesAgain(Node clause) {
        Node around = clause.parent().parent().parent();
        return around.text().matches("(?s)while ?\\(true\\).*") && Statements.after(clause.parent()).isEmpty()
                && clause.descendants().noneMatch(part -> part.is(Tree.Kind.RETURN) || part.is(Tree.Kind.BREAK));
    }

    // All its catches change together, since what follows the try may no longer be reached.
    private static List<Edit> repairOf(Node statement) {
        TryTree tried = (TryTree) statement.tree();
        List<Node> clauses = tried.getCatches().stream().map(statement::child).collect(Collectors.toList());
        List<Node> body = Statements.of(statement.child(tried.getBlock()));
        List<Edit> edits = new ArrayList<>(withoutSwallowing(statement, clauses));
        if (body.stream().anyMatch(each -> each.is(Tree.Kind.RETURN))) {
            Statements.after(statement).stream().map(Statements::remove).forEach(edits::add);
        }
        return edits;
    }

    private static List<Edit> withoutSwallowing(Node statement, List<Node> clauses) {
        TryTree tried = (TryTree) statement.tree();
        List<Node> body = Statements.of(statement.child(tried.getBlock()));
        if (body.isEmpty() || tried.getFinallyBlock() != null
                || !clauses.stream().allMatch(SwallowingCatch::addsNothing)) {
            return clauses.stream().filter(clause -> goesOn(clause) || !printsIn(clause).isEmpty())
                    .map(SwallowingCatch::throwingOn).collect(Collectors.toList());
        }
        return List.of(statement.replace(Statements.indented(
                Statements.linesOf(body.get(0), body.get(body.size() - 1)), statement.indent()).stripLeading()));
    }

    private static boolean addsNothing(Node clause) {
        return (goesOn(clause) || !printsIn(clause).isEmpty())
                && printsIn(clause).stream().allMatch(print -> ErrorPrint.onlyPassesOn(print, exceptionOf(clause)));
    }

    private static Edit throwingOn(Node clause) {
        Stream<String> comments = Tokens.commentsIn(blockOf(clause).text()).stream();
        String lines = Statements.indented(Stream.concat(comments, throwing(clause)), clause.indent() + "\f");
        return blockOf(clause).replace("{\n" + lines + "\n" + clause.indent() + "}");
    }

    private static Stream<String> throwing(Node clause) {
        List<Node> prints = printsIn(clause);
        if (addsNothing(clause)) {
            return Stream.of("throw " + exceptionOf(clause) + ";");
        }
        if (prints.size() == 1 && ErrorPrint.textOf(prints.get(0)).isPresent()) {
            return Stream.of("throw " + refusalWith(ErrorPrint.textOf(prints.get(0)).get()) + ";");
        }
        return Stream.concat(prints.stream().map(Node::text), Stream.of("throw " + exceptionOf(clause) + ";"));
    }

    private static List<Node> printsIn(Node clause) {
        return Statements.of(blockOf(clause)).stream().filter(ErrorPrint::is).collect(Collectors.toList());
    }
}
