package bridge.check.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the {@link Suspect}s in a solution that compiles, and writes the repair of each. */
final class SuspectSearch {

    private static final int MOST_OF_A_KIND = 500;
    private static final String REFUSAL = "new IllegalArgumentException(\"[ERROR]\")";
    private static final String OR_REFUSE = ".orElseThrow(() -> " + REFUSAL + ")";
    private static final Pattern OTHER_EXCEPTION = Pattern.compile("\\b(?!IllegalArgument)\\w+Exception\\b");
    private static final Pattern SEPARATED_CLASS = Pattern.compile("\\[[^]]*\\w ?([|,]) ?\\w[^]]*]");

    private final Source source;
    private final Map<Suspect.Kind, List<Suspect>> found = new EnumMap<>(Suspect.Kind.class);

    SuspectSearch(Source source) {
        this.source = source;
    }

    List<Suspect> all() {
        Stream.of(Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO).flatMap(source::nodesOf).forEach(this::addIfIdentity);
        source.nodesOf(Tree.Kind.CONDITIONAL_OR).forEach(this::addIfAlwaysTrue);
        source.nodesOf(Tree.Kind.STRING_LITERAL).forEach(this::addIfSeparatedClass);
        source.nodesOf(Tree.Kind.METHOD_INVOCATION).forEach(this::addIfSuspectCall);
        addSuspectStatements();
        return found.values().stream().flatMap(List::stream).collect(Collectors.toList());
    }

    private void addSuspectStatements() {
        source.nodesOf(Tree.Kind.EXPRESSION_STATEMENT).forEach(this::addIfUnthrown);
        source.nodesOf(Tree.Kind.THROW).forEach(this::addIfOtherThrow);
        source.nodesOf(Tree.Kind.NULL_LITERAL).forEach(this::addIfReturned);
        source.nodesOf(Tree.Kind.CATCH).forEach(this::addIfItGoesOn);
        source.nodesOf(Tree.Kind.CATCH).filter(clause -> clause.caughtTypes().allMatch(ErrorTypeCheck::isNamed))
                .forEach(clause -> add(new Suspect(Suspect.Kind.HANDLER, clause)));
        source.statementsLeadingTo(SuspectSearch::makesABridge).forEach(this::addIfRemovable);
        new ReadLoops(source).all().forEach(this::add);
    }

    private void addIfIdentity(Node comparison) {
        BinaryTree tree = (BinaryTree) comparison.tree();
        String opening = "java.util.Objects.equals(";
        if (comparison.is(Tree.Kind.NOT_EQUAL_TO)) {
            opening = "!" + opening;
        }
        if (Stream.of(tree.getLeftOperand(), tree.getRightOperand()).map(comparison::child).allMatch(this::isText)) {
            add(new Suspect(Suspect.Kind.STRINGS_BY_IDENTITY, comparison,
                    Edit.before(comparison, opening), operatorAs(", ", comparison), Edit.after(comparison, ")")));
        }
    }

    private void addIfAlwaysTrue(Node or) {
        if (Comparison.isAlwaysTrue(or)) {
            add(new Suspect(Suspect.Kind.ALWAYS_TRUE, or, operatorAs(" && ", or)));
        }
    }

    private void addIfSeparatedClass(Node literal) {
        String code = literal.tree().toString();
        SEPARATED_CLASS.matcher(code).results().limit(1).forEach(found -> add(new Suspect(
                Suspect.Kind.SEPARATOR_IN_CLASS, literal.location(), found.group(1), literal, literal,
                Edit.instead(literal, code.replace(found.group(), found.group().replace(found.group(1), ""))))));
    }

    private void addIfSuspectCall(Node call) {
        Node method = call.child(((MethodInvocationTree) call.tree()).getMethodSelect());
        if (method.element() == null) {
            return;
        }
        addIfDroppedAnswer(call, method);
        addIfThrowingLookup(call, method);
        addIfNullLookup(call, method);
        addIfBareConversion(call, method);
    }

    private void addIfDroppedAnswer(Node call, Node method) {
        if (call.parent().is(Tree.Kind.EXPRESSION_STATEMENT) && call.type().getKind() != TypeKind.VOID
                && !source.calls().chain(method, ConsoleInInputViewCheck::reads).isEmpty()) {
            add(new Suspect(Suspect.Kind.DROPPED_ANSWER, call, Edit.before(call, "if (true) return ")));
        }
    }

    private void addIfRemovable(Node statement) {
        if (statement.is(Tree.Kind.EXPRESSION_STATEMENT)) {
            add(new Suspect(Suspect.Kind.REDRAW, statement, Edit.before(statement, "if (false) ")));
        }
    }

    private void addIfThrowingLookup(Node call, Node method) {
        String arguments = ((MethodInvocationTree) call.tree()).getArguments().toString();
        Optional<String> other = OTHER_EXCEPTION.matcher(arguments).results().map(MatchResult::group).findFirst();
        if (method.memberName().matches("java\\.util\\.Optional\\.(get|orElseThrow)")
                && (arguments.isEmpty() || other.isPresent())) {
            Node optional = method.child(((MemberSelectTree) method.tree()).getExpression());
            add(new Suspect(Suspect.Kind.THROWING_LOOKUP, method.locationAt(method.lastLine()),
                    other.orElse("NoSuchElementException"), call, call,
                    new Edit(optional.end(), call.end(), OR_REFUSE)));
        }
    }

    private void addIfNullLookup(Node call, Node method) {
        String arguments = ((MethodInvocationTree) call.tree()).getArguments().toString();
        if (method.memberName().equals("java.util.Optional.orElse") && arguments.equals("null")
                || method.memberName().matches("java\\.util\\.\\w*Map\\.get")) {
            add(new Suspect(Suspect.Kind.NULL_LOOKUP, method.locationAt(method.lastLine()), "", call, call,
                    Edit.before(call, "java.util.Optional.ofNullable("), Edit.after(call, ")" + OR_REFUSE)));
        }
    }

    private void addIfBareConversion(Node call, Node method) {
        if (method.memberName().matches("java\\.lang\\.(Integer|Long)\\.(parse\\w+|valueOf)")
                && method.element().toString().contains("String")
                && method.outwards().noneMatch(SuspectSearch::replacesTheMessage)) {
            Node text = call.child(((MethodInvocationTree) call.tree()).getArguments().get(0));
            add(new Suspect(Suspect.Kind.BARE_CONVERSION, call, Edit.before(text, "java.util.Optional.of("),
                    Edit.after(text, ").filter(text$ -> text$.matches(\"[-+]?[0-9]{1,9}\"))" + OR_REFUSE)));
        }
    }

    private static boolean replacesTheMessage(Node node) {
        return node.is(Tree.Kind.TRY) && ((TryTree) node.tree()).getCatches().stream().anyMatch(
                clause -> !clause.getBlock().toString().contains(clause.getParameter().getName() + ".getMessage"));
    }

    private void addIfUnthrown(Node statement) {
        Node made = statement.child(((ExpressionStatementTree) statement.tree()).getExpression());
        if (!made.is(Tree.Kind.ASSIGNMENT) && Symbols.isSubtype(made.type(), RuntimeException.class)) {
            add(new Suspect(Suspect.Kind.UNTHROWN_EXCEPTION, made, Edit.before(made, "if (true) throw ")));
        }
    }

    private void addIfOtherThrow(Node statement) {
        Node thrown = statement.child(((ThrowTree) statement.tree()).getExpression());
        if (!Symbols.isSubtype(thrown.type(), IllegalArgumentException.class)) {
            add(new Suspect(Suspect.Kind.THROWING_LOOKUP, statement.location(), simpleName(thrown.type()),
                    statement, statement, Edit.instead(thrown, REFUSAL)));
        }
    }

    private void addIfReturned(Node nothing) {
        Node statement = nothing.parent();
        if (statement.is(Tree.Kind.RETURN)) {
            add(new Suspect(Suspect.Kind.NULL_LOOKUP, statement, Edit.instead(statement, "throw " + REFUSAL + ";")));
        }
    }

    // A catch that throws only translates an exception.
    private void addIfItGoesOn(Node clause) {
        Node body = clause.child(((CatchTree) clause.tree()).getBlock());
        if (((BlockTree) body.tree()).getStatements().stream().anyMatch(ThrowTree.class::isInstance)) {
            return;
        }
        Function<String, Edit> starting = code -> new Edit(body.start() + 1, body.start() + 1, code);
        addCatch(Suspect.Kind.SWALLOWING_CATCH, clause, starting.apply("if (true) throw " + REFUSAL + ";"));
        addCatch(Suspect.Kind.SILENT_CATCH, clause, starting.apply("System.out.println(\"[ERROR]\");"));
        addIfOtherCatch(clause);
    }

    private void addIfOtherCatch(Node clause) {
        if (!typesOf(clause).matches(".*\\b(IllegalArgument|Runtime|NoSuchElement|IO|Interrupted)?Exception.*")) {
            Node type = clause.child(((CatchTree) clause.tree()).getParameter().getType());
            addCatch(Suspect.Kind.OTHER_CATCH, clause, Edit.instead(type, "IllegalArgumentException"));
        }
    }

    private void addCatch(Suspect.Kind kind, Node clause, Edit repair) {
        Node tried = clause.parent().child(((TryTree) clause.parent().tree()).getBlock());
        add(new Suspect(kind, clause.location(), typesOf(clause), tried, tried, repair));
    }

    private void add(Suspect suspect) {
        List<Suspect> ofItsKind = found.computeIfAbsent(suspect.kind(), none -> new ArrayList<>());
        if (ofItsKind.size() < MOST_OF_A_KIND) {
            ofItsKind.add(suspect);
        }
    }

    private static boolean makesABridge(Node use) {
        return use.element().getSimpleName().contentEquals("makeBridge");
    }

    private boolean isText(Node expression) {
        return Symbols.isSubtype(expression.type(), String.class);
    }

    private static Edit operatorAs(String text, Node binary) {
        BinaryTree tree = (BinaryTree) binary.tree();
        return new Edit(binary.child(tree.getLeftOperand()).end(), binary.child(tree.getRightOperand()).start(), text);
    }

    private static String typesOf(Node clause) {
        return clause.caughtTypes().map(SuspectSearch::simpleName).collect(Collectors.joining(" | "));
    }

    private static String simpleName(TypeMirror type) {
        return String.valueOf(type).replaceFirst(".*\\.", "");
    }
}
