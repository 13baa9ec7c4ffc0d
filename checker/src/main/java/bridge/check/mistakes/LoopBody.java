package bridge.check.mistakes;

import bridge.check.javac.Node;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Statements as they would stand in a loop that asks again. A try among them whose catches let a bad value go on is
 * opened, since the loop's own catch takes its place.
 */
final class LoopBody {

    private static final int WEIGHT_OF_A_LOOP = 5;
    private static final Pattern CATCHES_A_REFUSAL =
            Pattern.compile("((IllegalArgument|IllegalState|NumberFormat|Runtime)?Exception( \\| )?)+");

    final List<Node> statements = new ArrayList<>();
    /** The clauses of the tries that were opened. */
    final List<Node> catches = new ArrayList<>();

    LoopBody(List<Node> written) {
        written.forEach(this::add);
    }

    List<String> lines() {
        return statements.stream().flatMap(Statements::linesOf).collect(Collectors.toList());
    }

    boolean returns() {
        return !statements.isEmpty() && statements.get(statements.size() - 1).is(Tree.Kind.RETURN);
    }

    /** Counts its lines. A loop inside the new one reads worse than they show. */
    int weight() {
        return lines().size() + WEIGHT_OF_A_LOOP * (int) parts()
                .filter(part -> part.tree().getKind().name().endsWith("_LOOP")).count();
    }

    Stream<Node> parts() {
        return statements.stream().flatMap(Node::descendants).filter(part -> part.end() > 0);
    }

    /** Returns what a loop could catch with: the solution's own clauses if it has any, and new ones. */
    Stream<String> waysToCatch() {
        StringBuilder own = new StringBuilder();
        catches.forEach(clause -> own.append("} catch (")
                .append(clause.child(((CatchTree) clause.tree()).getParameter()).text()).append(") {\n")
                .append(Statements.indented(printsIn(clause).flatMap(Statements::linesOf), "\f")).append("\n"));
        boolean allPrint = !catches.isEmpty() && catches.stream().allMatch(clause -> printsIn(clause).count() > 0);
        return Stream.concat(Stream.of(own + "}").filter(any -> allPrint), Stream.of(Blank.CATCHES.toString()));
    }

    /** Returns the statements of a catch that do nothing but tell of the error, as far as their names show. */
    static Stream<Node> printsIn(Node clause) {
        return Statements.of(MistakePattern.blockOf(clause)).stream()
                .filter(statement -> statement.is(Tree.Kind.EXPRESSION_STATEMENT))
                .filter(call -> call.text().split("\\(")[0].matches("(?is)[^=]*(print|error|message|show)[^=]*"));
    }

    // What follows a return can no longer be reached.
    private void add(Node statement) {
        if (returns()) {
            return;
        }
        if (!letsABadValueGoOn(statement)) {
            statements.add(statement);
            return;
        }
        ((TryTree) statement.tree()).getCatches().forEach(clause -> catches.add(statement.child(clause)));
        Statements.of(statement.child(((TryTree) statement.tree()).getBlock())).forEach(this::add);
    }

    private static boolean letsABadValueGoOn(Node statement) {
        if (!statement.is(Tree.Kind.TRY)) {
            return false;
        }
        TryTree tried = (TryTree) statement.tree();
        return tried.getResources().isEmpty() && tried.getFinallyBlock() == null && tried.getCatches().stream()
                .map(statement::child).allMatch(clause -> CATCHES_A_REFUSAL.matcher(MistakePattern.typesOf(clause))
                        .matches() && !onlyTranslates(clause));
    }

    private static boolean onlyTranslates(Node clause) {
        return printsIn(clause).count() == 0 && Statements.of(MistakePattern.blockOf(clause)).stream()
                .anyMatch(statement -> statement.is(Tree.Kind.THROW));
    }
}
