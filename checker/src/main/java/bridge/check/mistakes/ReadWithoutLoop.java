package bridge.check.mistakes;

import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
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
public final class ReadWithoutLoop extends MistakePattern {

    private static final Text HINT = new Text(
            "After a bad value the game must go on from this read. Put this code in a loop, with a catch of"
                    + " IllegalArgumentException that prints [ERROR] and goes round again.",
            "잘못된 값이면 이 입력부터 다시 진행해야 합니다. 이 코드를 반복문에 넣고, 그 안에서"
                    + " IllegalArgumentException을 잡아 [ERROR]를 출력한 뒤 다시 입력받아주세요.");
    private static final int MOST_STATEMENTS = 6;
    private static final String CATCH =
            " } catch (IllegalArgumentException bad$) { System.out.println(\"[ERROR]\"); } }";
    private static final Text THROUGH = new Text("{0} (through line {1})", "{0} ({1}번째 줄까지)");

    ReadWithoutLoop() {
        super(HINT);
    }

    /** Of those that start at one statement, the shorter come first. */
    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.statementsLeadingTo(Symbols::readsInput).filter(read -> read.end() > 0)
                .sorted(Comparator.comparingLong(read -> read.end() - read.start())).flatMap(this::startingAt);
    }

    private Stream<Suspect> startingAt(Node read) {
        List<Node> rest = statementsBeside(read).stream().dropWhile(statement -> statement != read.tree())
                .map(read.parent()::child).collect(Collectors.toList());
        return IntStream.rangeClosed(1, Math.min(MOST_STATEMENTS, rest.size()))
                .mapToObj(count -> around(rest.subList(0, count), count < rest.size()));
    }

    // What the statements declare leaves the loop in a copy, so that it stays effectively final.
    private Suspect around(List<Node> statements, boolean isFollowed) {
        Node first = statements.get(0);
        Node last = statements.get(statements.size() - 1);
        List<Node> variables = statements.stream().filter(each -> isFollowed && each.is(Tree.Kind.VARIABLE))
                .collect(Collectors.toList());
        return new Suspect(this, first, first.prepend(forEach(variables, "%s %s$; ") + "while (true) { try { "),
                last.append(forEach(variables, " %2$s$ = %2$s;") + exitAfter(last, isFollowed) + CATCH
                        + forEach(variables, " %s %2$s = %2$s$;"))).covering(first, last).shownAt(placeOf(first, last));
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
