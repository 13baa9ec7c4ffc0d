package bridge.check.source;

import bridge.check.result.Location;
import bridge.text.Text;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the loops that would ask again: around each statement that reads, and the few that follow it. */
final class ReadLoops {

    private static final int MOST_STATEMENTS = 6;
    private static final String CATCH =
            " } catch (IllegalArgumentException bad$) { System.out.println(\"[ERROR]\"); } }";
    private static final Text THROUGH = new Text("{0} (through line {1})", "{0} ({1}번째 줄까지)");

    private final Source source;

    ReadLoops(Source source) {
        this.source = source;
    }

    /** Of those that start at one statement, the shorter come first. */
    Stream<Suspect> all() {
        return source.statementsLeadingTo(ConsoleInInputViewCheck::reads).filter(read -> read.end() > 0)
                .sorted(Comparator.comparingLong(read -> read.end() - read.start())).flatMap(ReadLoops::startingAt);
    }

    private static Stream<Suspect> startingAt(Node read) {
        List<Node> rest = statementsBeside(read).stream().dropWhile(statement -> statement != read.tree())
                .map(read.parent()::child).collect(Collectors.toList());
        return IntStream.rangeClosed(1, Math.min(MOST_STATEMENTS, rest.size()))
                .mapToObj(count -> around(rest.subList(0, count), count < rest.size()));
    }

    // What the statements declare leaves the loop in a copy, so that it stays effectively final.
    private static Suspect around(List<Node> statements, boolean isFollowed) {
        Node first = statements.get(0);
        Node last = statements.get(statements.size() - 1);
        List<Node> variables = statements.stream().filter(each -> isFollowed && each.is(Tree.Kind.VARIABLE))
                .collect(Collectors.toList());
        return new Suspect(Suspect.Kind.READ_WITHOUT_LOOP, placeOf(first, last), "", first, last,
                Edit.before(first, forEach(variables, "%s %s$; ") + "while (true) { try { "),
                Edit.after(last, forEach(variables, " %2$s$ = %2$s;") + exitAfter(last, isFollowed) + CATCH
                        + forEach(variables, " %s %2$s = %2$s$;")));
    }

    private static String exitAfter(Node last, boolean isFollowed) {
        Tree owner = last.parent().parent().tree();
        boolean mustReturn = !isFollowed && owner instanceof MethodTree
                && !String.valueOf(((MethodTree) owner).getReturnType()).matches("void|null");
        if (mustReturn || last.is(Tree.Kind.RETURN)) {
            return "";
        }
        return " break;";
    }

    private static Location placeOf(Node first, Node last) {
        Location start = first.location();
        if (last.lastLine() == start.line()) {
            return start;
        }
        return new Location(start.file(), start.line(), THROUGH.with(start.note(), last.lastLine()));
    }

    private static String forEach(List<Node> variables, String format) {
        return variables.stream().map(Node::element)
                .map(variable -> String.format(format, variable.asType(), variable.getSimpleName()))
                .collect(Collectors.joining());
    }

    private static List<? extends StatementTree> statementsBeside(Node statement) {
        return ((BlockTree) statement.parent().tree()).getStatements();
    }
}
