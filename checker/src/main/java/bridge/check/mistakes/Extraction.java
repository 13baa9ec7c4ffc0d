package bridge.check.mistakes;

import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** Statements that leave their method for a new one, and the value that has to come back. */
final class Extraction {

    final LoopBody body;
    /** The variables that they set, and that the rest of the method has or needs. */
    final List<Element> results;

    private final List<Node> written;
    private final Node method;

    Extraction(List<Node> written, Node method) {
        this.written = written;
        this.method = method;
        this.body = new LoopBody(written);
        this.results = Stream.concat(declaredForLater(), assignedOutside()).distinct().collect(Collectors.toList());
    }

    Optional<TypeMirror> type() {
        if (body.returns()) {
            return Optional.of(((ExecutableElement) method.element()).getReturnType());
        }
        return results.stream().findFirst().map(Element::asType);
    }

    /** Returns the new method's body, unless the statements cannot be moved. */
    Optional<List<String>> lines(NewMethods added) {
        if (results.size() > 1 || body.statements.isEmpty() || jumpsOut()) {
            return Optional.empty();
        }
        List<String> lines = body.lines();
        results.forEach(result -> declareAndReturn(result, added.nameOf(result.asType()), lines));
        return Optional.of(lines);
    }

    Edit replacedBy(String call, NewMethods added) {
        return Statements.replace(written.get(0), written.get(written.size() - 1), receiver(added) + call + ";");
    }

    private String receiver(NewMethods added) {
        if (body.returns()) {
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
        Stream.of("return " + result + ";").filter(any -> !body.returns()).forEach(lines::add);
    }

    private Stream<Element> declaredForLater() {
        long end = written.get(written.size() - 1).end();
        List<Element> usedLater = LoopWriter.localsIn(method.descendants().filter(part -> part.start() >= end));
        return body.statements.stream().filter(each -> each.is(Tree.Kind.VARIABLE)).map(Node::element)
                .filter(usedLater::contains);
    }

    private Stream<Element> assignedOutside() {
        List<Element> outside = LoopWriter.localsIn(body.parts());
        return body.parts().filter(part -> part.is(Tree.Kind.IDENTIFIER) && isChanged(part)).map(Node::element)
                .filter(outside::contains);
    }

    private static boolean isChanged(Node name) {
        Tree parent = name.parent().tree();
        return parent.getKind().name().matches(".*(ASSIGNMENT|CREMENT)")
                && (parent instanceof UnaryTree || name.start() == name.parent().start());
    }

    private boolean jumpsOut() {
        return body.parts().anyMatch(part -> part.is(Tree.Kind.BREAK) || part.is(Tree.Kind.CONTINUE)
                || part.is(Tree.Kind.RETURN) && !body.returns());
    }
}
