package bridge.check.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Finds the {@link Suspect}s in a solution that compiles. */
final class SuspectSearch {

    private static final int MOST = 200;
    private static final String NO_SUCH_ELEMENT = "NoSuchElementException";
    private static final Pattern OTHER_EXCEPTION = Pattern.compile("\\b(?!IllegalArgument)\\w+Exception\\b");

    private final Source source;
    private final List<Suspect> found = new ArrayList<>();

    SuspectSearch(Source source) {
        this.source = source;
    }

    List<Suspect> all() {
        Stream.of(Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO).flatMap(source::nodesOf)
                .filter(SuspectSearch::comparesStrings).forEach(node -> add(Suspect.Kind.STRINGS_BY_IDENTITY, node));
        source.nodesOf(Tree.Kind.CONDITIONAL_OR).filter(Comparison::isAlwaysTrue)
                .forEach(node -> add(Suspect.Kind.ALWAYS_TRUE, node));
        source.nodesOf(Tree.Kind.METHOD_INVOCATION).forEach(this::addIfSuspectCall);
        source.nodesOf(Tree.Kind.CATCH).forEach(this::addIfOtherCatch);
        source.nodesOf(Tree.Kind.NULL_LITERAL).filter(node -> node.parent().is(Tree.Kind.RETURN))
                .forEach(node -> add(Suspect.Kind.NULL_LOOKUP, node));
        return found.subList(0, Math.min(MOST, found.size()));
    }

    private static boolean comparesStrings(Node comparison) {
        BinaryTree tree = (BinaryTree) comparison.tree();
        return Stream.of(tree.getLeftOperand(), tree.getRightOperand())
                .allMatch(side -> Symbols.isSubtype(comparison.child(side).type(), String.class));
    }

    private void addIfSuspectCall(Node call) {
        MethodInvocationTree tree = (MethodInvocationTree) call.tree();
        Node method = call.child(tree.getMethodSelect());
        if (method.element() == null) {
            return;
        }
        addIfDroppedAnswer(call, method);
        addIfLookup(method, tree.getArguments().toString());
        addIfBareConversion(method);
    }

    private void addIfDroppedAnswer(Node call, Node method) {
        if (call.parent().is(Tree.Kind.EXPRESSION_STATEMENT) && call.type().getKind() != TypeKind.VOID
                && !source.calls().chain(method, ConsoleInInputViewCheck::reads).isEmpty()) {
            add(Suspect.Kind.DROPPED_ANSWER, call);
        }
    }

    private void addIfBareConversion(Node method) {
        boolean converts = method.memberName().matches("java\\.lang\\.(Integer|Long)\\.(parse\\w+|valueOf)")
                && method.element().toString().contains("String");
        if (converts && method.outwards().noneMatch(SuspectSearch::replacesTheMessage)) {
            add(Suspect.Kind.BARE_CONVERSION, method);
        }
    }

    private static boolean replacesTheMessage(Node node) {
        return node.is(Tree.Kind.TRY) && ((TryTree) node.tree()).getCatches().stream().anyMatch(
                clause -> !clause.getBlock().toString().contains(clause.getParameter().getName() + ".getMessage"));
    }

    private void addIfLookup(Node method, String arguments) {
        String name = method.memberName();
        Matcher other = OTHER_EXCEPTION.matcher(arguments);
        if (name.matches("java\\.util\\.Optional\\.(get|orElseThrow)") && (arguments.isEmpty() || other.find())) {
            String thrown = other.reset().results().map(MatchResult::group).findFirst().orElse(NO_SUCH_ELEMENT);
            found.add(new Suspect(Suspect.Kind.THROWING_LOOKUP, method.locationAt(method.lastLine()), thrown, method));
        }
        if (name.equals("java.util.Optional.orElse") && arguments.equals("null") || name.endsWith("Map.get")) {
            found.add(new Suspect(Suspect.Kind.NULL_LOOKUP, method.locationAt(method.lastLine()), "", method));
        }
    }

    // A catch that throws only translates an exception, and is not the one that asks again.
    private void addIfOtherCatch(Node clause) {
        boolean throwsOn = ((CatchTree) clause.tree()).getBlock().getStatements().stream()
                .anyMatch(ThrowTree.class::isInstance);
        String types = clause.caughtTypes().map(type -> type.toString().replaceFirst(".*\\.", ""))
                .collect(Collectors.joining(" | "));
        if (!throwsOn && !types.matches(".*\\b(IllegalArgument|Runtime|NoSuchElement|IO|Interrupted)?Exception.*")) {
            Node block = clause.parent().child(((TryTree) clause.parent().tree()).getBlock());
            found.add(new Suspect(Suspect.Kind.OTHER_CATCH, clause.location(), types, block));
        }
    }

    private void add(Suspect.Kind kind, Node node) {
        found.add(new Suspect(kind, node.location(), "", node));
    }
}
