package bridge.check.rewriting;

import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes whole statements, as a person would move them: with their comments and their lines. */
public final class Statements {

    private static final Pattern COMMENTS_ABOVE = Pattern.compile("(?:^[ \\t]*//.*\\R)*^[ \\t]*\\z", Pattern.MULTILINE);
    private static final Pattern COMMENT_BESIDE = Pattern.compile("[ \\t]*//.*");
    private static final Pattern LINE_END = Pattern.compile("[ \\t]*\\R");
    private static final int LONGEST_COMMENTS = 1000;

    private Statements() {
    }

    public static List<Node> of(Node block) {
        return ((BlockTree) block.tree()).getStatements().stream().map(block::child).filter(each -> each.end() > 0)
                .collect(Collectors.toList());
    }

    public static String refusalWith(String message) {
        return "new IllegalArgumentException(" + Edit.MAY_WRAP + message + ")";
    }

    public static boolean isALoop(Node code) {
        return code.tree().getKind().name().endsWith("_LOOP");
    }

    public static List<Node> after(Node statement) {
        if (!statement.parent().is(Tree.Kind.BLOCK)) {
            return List.of();
        }
        return of(statement.parent()).stream().dropWhile(each -> each.tree() != statement.tree()).skip(1)
                .collect(Collectors.toList());
    }

    /** Returns the lines from one statement through another, with their comments and without the indent of all. */
    public static Stream<String> linesOf(Node first, Node last) {
        String indent = Pattern.quote(first.indent());
        return first.source().subSequence(startOf(first), endOf(last)).toString().lines()
                .map(line -> line.replaceFirst("^" + indent, "").stripTrailing());
    }

    /** Returns the statement of the same block that comes just before. */
    public static Optional<Node> before(Node statement) {
        if (!statement.parent().is(Tree.Kind.BLOCK)) {
            return Optional.empty();
        }
        return of(statement.parent()).stream().takeWhile(each -> each.tree() != statement.tree())
                .reduce((earlier, later) -> later);
    }

    public static Edit replace(Node first, Node last, String statement) {
        if (startOf(first) == first.start()) {
            return new Edit(first.start(), endOf(last), statement);
        }
        return new Edit(startOf(first), endOf(last), first.indent() + statement);
    }

    /** Takes its line away too, if it has one to itself. Its comments stay. */
    public static Edit remove(Node statement) {
        Matcher lineEnd = LINE_END.matcher(statement.source())
                .region((int) statement.end(), statement.source().length());
        if (startOf(statement) < statement.start() && lineEnd.lookingAt()) {
            return new Edit(statement.start() - statement.indent().length(), lineEnd.end(), "");
        }
        return statement.replace("");
    }

    public static String indented(Stream<String> lines, String indent) {
        return lines.map(line -> line.replaceFirst("^(?=.)", indent)).collect(Collectors.joining("\n"));
    }

    private static int startOf(Node statement) {
        int start = (int) statement.start();
        return COMMENTS_ABOVE.matcher(statement.source()).region(Math.max(0, start - LONGEST_COMMENTS), start).results()
                .mapToInt(MatchResult::start).findFirst().orElse(start);
    }

    private static int endOf(Node statement) {
        int end = (int) statement.end();
        Matcher comment = COMMENT_BESIDE.matcher(statement.source()).region(end, statement.source().length());
        if (comment.lookingAt()) {
            return comment.end();
        }
        return end;
    }
}
