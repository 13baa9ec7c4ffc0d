package bridge.check.rewriting;

import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** Statements that leave their method for a new one, and the value that has to come back. */
public final class Extraction {

    private static final Set<ElementKind> LOCAL =
            EnumSet.of(ElementKind.LOCAL_VARIABLE, ElementKind.PARAMETER, ElementKind.EXCEPTION_PARAMETER);

    private final List<Node> written;
    private final Node last;
    private final Node method;
    /** The variables that they set, and that the rest of the method has or needs. */
    private final List<Element> results;

    public Extraction(List<Node> written, Node method) {
        this.written = written;
        this.last = written.get(written.size() - 1);
        this.method = method;
        this.results = Stream.concat(declaredForLater(), assignedOutside()).distinct().collect(Collectors.toList());
    }

    boolean isPossible() {
        return (results.size() <= 1 || returns()) && !jumpsOut();
    }

    /** Returns the variables of the method that they need. */
    List<Element> inputs() {
        List<Element> inputs = localsIn(parts());
        inputs.removeAll(results);
        return inputs;
    }

    String header(String name, NewMethods added) {
        return type().map(added::nameOf).orElse("void") + " " + name + inputs().stream()
                .map(input -> added.nameOf(input.asType()) + " " + input.getSimpleName())
                .collect(Collectors.joining(", ", "(", ")"));
    }

    public Optional<TypeMirror> type() {
        if (returns()) {
            return Optional.of(((ExecutableElement) method.element()).getReturnType());
        }
        return results.stream().findFirst().map(Element::asType);
    }

    /** Returns the new method's body. */
    List<String> lines(NewMethods added) {
        List<String> lines = Statements.linesOf(written.get(0), last).collect(Collectors.toList());
        results.forEach(result -> declareAndReturn(result, added.nameOf(result.asType()), lines));
        return lines;
    }

    Edit replacedBy(String call, NewMethods added) {
        return Statements.replace(written.get(0), last, receiver(added) + call + ";");
    }

    private String receiver(NewMethods added) {
        if (returns()) {
            return "return ";
        }
        return results.stream().map(result -> {
            if (assignedOutside().anyMatch(result::equals)) {
                return result + " = ";
            }
            return added.nameOf(result.asType()) + " " + result + " = ";
        }).collect(Collectors.joining());
    }

    // A value that is set by the last line needs no variable.
    private void declareAndReturn(Element result, String type, List<String> lines) {
        String setting = "^(final )?([\\w.<>, \\[\\]]+ )?" + Pattern.quote(result.toString()) + " ?= ?(?!=)";
        int first = IntStream.range(0, lines.size()).filter(at -> lines.get(at).matches(setting + ".*")).findFirst()
                .orElse(0);
        if (first == lines.size() - 1) {
            lines.set(first, lines.get(first).replaceFirst(setting, "return "));
            return;
        }
        lines.set(first, lines.get(first).replaceFirst(setting, Matcher.quoteReplacement(type + " " + result + " = ")));
        addReturn(result, lines);
    }

    private void addReturn(Element result, List<String> lines) {
        if (!returns()) {
            lines.add("return " + result + ";");
        }
    }

    private Stream<Element> declaredForLater() {
        List<Element> usedLater = localsIn(method.descendants().filter(part -> part.start() >= last.end()));
        return written.stream().filter(each -> each.is(Tree.Kind.VARIABLE)).map(Node::element)
                .filter(usedLater::contains);
    }

    private Stream<Element> assignedOutside() {
        List<Element> outside = localsIn(parts());
        return parts().filter(part -> part.is(Tree.Kind.IDENTIFIER) && Effects.isAssigned(part)).map(Node::element)
                .filter(outside::contains);
    }

    private boolean jumpsOut() {
        return parts().anyMatch(part -> part.is(Tree.Kind.BREAK) || part.is(Tree.Kind.CONTINUE)
                || part.is(Tree.Kind.RETURN) && !returns());
    }

    private boolean returns() {
        return last.is(Tree.Kind.RETURN) && ((ReturnTree) last.tree()).getExpression() != null;
    }

    private Stream<Node> parts() {
        return written.stream().flatMap(Node::descendants).filter(part -> part.end() > 0);
    }

    /** Returns the local variables that the code uses and does not declare. */
    private static List<Element> localsIn(Stream<Node> code) {
        List<Node> parts = code.collect(Collectors.toList());
        Set<Element> declared = parts.stream().filter(part -> part.is(Tree.Kind.VARIABLE)).map(Node::element)
                .collect(Collectors.toSet());
        return parts.stream().filter(part -> part.is(Tree.Kind.IDENTIFIER)).map(Node::element)
                .filter(used -> used != null && LOCAL.contains(used.getKind()) && !declared.contains(used)).distinct()
                .collect(Collectors.toList());
    }
}
