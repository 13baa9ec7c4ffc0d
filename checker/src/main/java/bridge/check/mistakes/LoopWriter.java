package bridge.check.mistakes;

import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/** Writes the loop that asks again. A body of more than two lines gets a method of its own, so no limit is broken. */
final class LoopWriter {

    private static final int MOST_LINES_INSIDE = 2;
    private static final int MOST_PARAMETERS = 3;
    private static final Set<ElementKind> LOCAL =
            EnumSet.of(ElementKind.LOCAL_VARIABLE, ElementKind.PARAMETER, ElementKind.EXCEPTION_PARAMETER);

    private final Node method;
    private final NewMethods added;
    private final String catches;

    LoopWriter(Node method, String catches) {
        this.method = method;
        this.added = new NewMethods(method);
        this.catches = catches;
    }

    /** The method keeps its name, and becomes the loop. */
    List<Edit> aroundWholeMethod(LoopBody body) {
        MethodTree tree = (MethodTree) method.tree();
        Signature own = new Signature(method.child(tree.getReturnType()).text(),
                List.copyOf(((ExecutableElement) method.element()).getParameters()));
        List<String> lines = loop(body.lines(), own, tree.getName() + "Once");
        return added.edits(method.child(tree.getBody()).replace(
                "{\n" + Statements.indented(lines.stream(), method.indent() + "\f") + "\n" + method.indent() + "}"));
    }

    /** The call moves into a new method. */
    Optional<List<Edit>> aroundCall(Node call) {
        Signature signature = new Signature(added.nameOf(call.type()), localsIn(call.descendants()));
        return newMethod(List.of(("return " + call.text() + ";").split("\\R")), signature)
                .map(asking -> added.edits(call.replace(asking)));
    }

    /** The statements move into a new method, if at most one variable must come back from it. */
    Optional<List<Edit>> aroundStatements(Extraction moved) {
        List<Element> inputs = localsIn(moved.body.parts());
        inputs.removeAll(moved.results);
        Signature signature = new Signature(moved.type().map(added::nameOf).orElse("void"), inputs);
        return moved.lines(added).flatMap(lines -> newMethod(lines, signature))
                .map(asking -> added.edits(moved.replacedBy(asking, added)));
    }

    /** Returns the call of the new method. */
    private Optional<String> newMethod(List<String> body, Signature signature) {
        if (signature.inputs.size() > MOST_PARAMETERS) {
            return Optional.empty();
        }
        added.add(signature.header(Blank.ASK.toString()), loop(body, signature, Blank.ASK_ONCE.toString()));
        return Optional.of(signature.call(Blank.ASK.toString()));
    }

    private List<String> loop(List<String> body, Signature signature, String nameForOneTry) {
        List<String> tried = signature.leavingAfter(body);
        if (tried.size() > MOST_LINES_INSIDE) {
            added.add(signature.header(nameForOneTry), body);
            tried = signature.returning(signature.call(nameForOneTry));
        }
        return List.of(String.join("\n", "while (true) {", "\ftry {", Statements.indented(tried.stream(), "\f\f"),
                Statements.indented(catches.lines(), "\f"), "}").split("\n"));
    }

    /** Returns the local variables that the code uses and does not declare. */
    static List<Element> localsIn(Stream<Node> code) {
        List<Node> parts = code.collect(Collectors.toList());
        Set<Element> declared = parts.stream().filter(part -> part.is(Tree.Kind.VARIABLE)).map(Node::element)
                .collect(Collectors.toSet());
        return parts.stream().filter(part -> part.is(Tree.Kind.IDENTIFIER)).map(Node::element)
                .filter(used -> used != null && LOCAL.contains(used.getKind()) && !declared.contains(used)).distinct()
                .collect(Collectors.toList());
    }

    private final class Signature {

        private final String type;
        private final List<Element> inputs;

        Signature(String type, List<Element> inputs) {
            this.type = type;
            this.inputs = inputs;
        }

        String header(String name) {
            return type + " " + name + inputs.stream()
                    .map(input -> added.nameOf(input.asType()) + " " + input.getSimpleName())
                    .collect(Collectors.joining(", ", "(", ")"));
        }

        String call(String name) {
            return name + inputs.stream().map(Element::getSimpleName).collect(Collectors.joining(", ", "(", ")"));
        }

        List<String> returning(String call) {
            if (type.equals("void")) {
                return leavingAfter(List.of(call + ";"));
            }
            return List.of("return " + call + ";");
        }

        List<String> leavingAfter(List<String> body) {
            List<String> lines = new ArrayList<>(body);
            if (type.equals("void") && !lines.contains("return;")) {
                lines.add("return;");
            }
            return lines;
        }
    }
}
