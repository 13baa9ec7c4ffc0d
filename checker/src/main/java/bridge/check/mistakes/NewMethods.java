package bridge.check.mistakes;

import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes private methods below an existing one, with the imports that their types need. */
final class NewMethods {

    private final Node neighbour;
    private final StringBuilder code = new StringBuilder();
    private final Set<String> imports = new TreeSet<>();

    NewMethods(Node neighbour) {
        this.neighbour = neighbour;
    }

    /** It comes before those added so far, as a caller does. The header starts with the return type. */
    NewMethods add(String header, List<String> body) {
        String indent = neighbour.indent();
        String modifiers = "private ";
        if (neighbour.element().getModifiers().contains(Modifier.STATIC)) {
            modifiers += "static ";
        }
        code.insert(0, "\n\n" + indent + modifiers + header + " {\n"
                + Statements.indented(body.stream(), indent + "\f") + "\n" + indent + "}");
        return this;
    }

    /** Returns a type as the neighbour's file can write it. */
    String nameOf(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            return type.toString().replace("java.lang.", "");
        }
        StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
        ((DeclaredType) type).getTypeArguments().forEach(argument -> arguments.add(nameOf(argument)));
        return imported(((DeclaredType) type).asElement()) + arguments;
    }

    List<Edit> edits(Edit... others) {
        List<Edit> edits = new ArrayList<>(List.of(others));
        imports.forEach(name -> edits.add(importOf(name)));
        edits.add(neighbour.append(code.toString()));
        return edits;
    }

    private String imported(Element type) {
        String name = type.getSimpleName().toString();
        String owner = type.getEnclosingElement().toString();
        boolean isInScope = owner.equals("java.lang") || owner.equals(String.valueOf(neighbour.unit().getPackageName()))
                || Pattern.compile("(?<![.\\w])" + Pattern.quote(name) + "\\b|" + Pattern.quote(type + ";"))
                        .matcher(neighbour.source()).find();
        if (!isInScope) {
            imports.add(type.toString());
        }
        return name;
    }

    private Edit importOf(String name) {
        Node file = neighbour.enclosing(Tree.Kind.COMPILATION_UNIT).orElseThrow();
        List<Node> plain = neighbour.unit().getImports().stream().filter(each -> !each.isStatic()).map(file::child)
                .collect(Collectors.toList());
        String line = "import " + name + ";";
        return plain.stream().filter(each -> each.text().compareTo(line) > 0).findFirst()
                .map(next -> next.prepend(line + "\n"))
                .or(() -> plain.stream().reduce((first, next) -> next).map(last -> last.append("\n" + line)))
                .orElseGet(() -> file.child(neighbour.unit().getPackage()).append("\n\n" + line));
    }
}
