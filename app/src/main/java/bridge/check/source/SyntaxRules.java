package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.text.Text;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The rules that the syntax alone decides, so they are judged even when a name does not resolve. */
final class SyntaxRules {

    private static final Map<Check, Text> WHEN_BROKEN = Map.of(
            Check.METHOD_LENGTH, new Text("A method body has more than 10 lines", "본문이 10줄을 넘는 메서드가 있습니다"),
            Check.DEPTH, new Text("Nesting is deeper than 2; extract a method", "깊이가 2를 넘습니다. 메서드로 분리해보세요"),
            Check.PARAMETERS, new Text("A method has more than 3 parameters", "파라미터가 3개를 넘는 메서드가 있습니다"),
            Check.NO_ELSE, new Text("Uses else; return early instead", "else를 씁니다. 먼저 return해보세요"),
            Check.NO_TERNARY, new Text("Uses the ternary operator", "3항 연산자를 씁니다"),
            Check.NO_SWITCH, new Text("Uses switch, which the course bans with else", "else와 함께 금지된 switch를 씁니다"),
            Check.STRICT_COUNTS, new Text(
                    "Over a limit once signatures, constructors, try and block lambdas count",
                    "시그니처, 생성자, try, 블록 람다까지 세면 제한을 넘습니다"));

    private final List<Node> nodes;
    private final Findings findings;

    private SyntaxRules(List<Node> nodes, Findings findings) {
        this.nodes = nodes;
        this.findings = findings;
    }

    static void judge(List<Node> nodes, Findings findings) {
        SyntaxRules rules = new SyntaxRules(nodes, findings);
        rules.judgeLimits();
        rules.judgeKeywords();
    }

    private void judgeLimits() {
        add(Check.METHOD_LENGTH, find(Counting.LENIENT::tooLong));
        add(Check.DEPTH, find(Counting.LENIENT::tooDeep));
        add(Check.PARAMETERS, find(Counting.LENIENT::tooManyParameters));
        List<Location> strict = find(Counting.STRICT::tooLong);
        strict.addAll(find(Counting.STRICT::tooDeep));
        strict.addAll(find(Counting.STRICT::tooManyParameters));
        add(Check.STRICT_COUNTS, strict);
    }

    private void judgeKeywords() {
        add(Check.NO_ELSE, find(SyntaxRules::elseOf));
        add(Check.NO_TERNARY, findKind(Tree.Kind.CONDITIONAL_EXPRESSION));
        add(Check.NO_SWITCH, findKind(Tree.Kind.SWITCH));
    }

    private static Optional<Location> elseOf(Node node) {
        if (!node.is(Tree.Kind.IF) || ((IfTree) node.tree()).getElseStatement() == null) {
            return Optional.empty();
        }
        return Optional.of(node.locationAt(node.child(((IfTree) node.tree()).getThenStatement()).nextLine()));
    }

    private List<Location> findKind(Tree.Kind kind) {
        return find(node -> Optional.of(node).filter(found -> found.is(kind)).map(Node::location));
    }

    private List<Location> find(Function<Node, Optional<Location>> rule) {
        return nodes.stream().map(rule).flatMap(Optional::stream).collect(Collectors.toCollection(ArrayList::new));
    }

    private void add(Check check, List<Location> broken) {
        findings.add(check, Finding.ofRule(check, WHEN_BROKEN.get(check), broken));
    }
}
