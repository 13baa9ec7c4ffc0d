package bridge.check.rewriting;

import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.solution.Edit;
import bridge.check.solution.Tokens;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Writes private methods below an existing one, with the imports that their types need. */
public final class NewMethods {

    private final Node neighbour;
    private final boolean isStatic;
    private final StringBuilder code = new StringBuilder();
    private final Set<String> imports = new TreeSet<>();

    public NewMethods(Node neighbour) {
        this(neighbour, Symbols.isStatic(neighbour.element()));
    }

    public NewMethods(Node neighbour, boolean isStatic) {
        this.neighbour = neighbour;
        this.isStatic = isStatic;
    }

    /** It comes before those added so far, as a caller does. The header starts with the return type. */
    public NewMethods add(String header, List<String> body) {
        String indent = neighbour.indent();
        String modifiers = "private ";
        if (isStatic) {
            modifiers += "static ";
        }
        code.insert(0, "\n\n" + indent + modifiers + header + " {\n"
                + Statements.indented(body.stream(), indent + "\f") + "\n" + indent + "}");
        return this;
    }

    /** Returns a type as the neighbour's file can write it. */
    public String nameOf(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            return type.toString().replace("java.lang.", "");
        }
        StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
        ((DeclaredType) type).getTypeArguments().forEach(argument -> arguments.add(nameOf(argument)));
        return imported(((DeclaredType) type).asElement().toString()) + arguments;
    }

    /** Returns what stands before the name in a call of one of the solution's methods. */
    public String receiverOf(Element method) {
        Element owner = method.getEnclosingElement();
        if (owner.equals(neighbour.element().getEnclosingElement()) && (!isStatic || Symbols.isStatic(method))) {
            return "";
        }
        if (Symbols.isStatic(method)) {
            return nameOf(owner.asType()) + ".";
        }
        return fieldFor(method).orElseGet(() -> instanceOf(owner)) + ".";
    }

    /** Returns the field of the neighbour's class on which the method can be called. */
    public Optional<String> fieldFor(Element method) {
        return ElementFilter.fieldsIn(neighbour.element().getEnclosingElement().getEnclosedElements()).stream()
                .filter(field -> field.asType().toString().equals(method.getEnclosingElement().toString()))
                .filter(field -> !isStatic || Symbols.isStatic(field)).map(Element::toString).findFirst();
    }

    private String instanceOf(Element type) {
        String name = nameOf(type.asType());
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(factory -> Symbols.isStatic(factory) && factory.asType().toString().equals("()" + type))
                .map(factory -> name + "." + factory).findFirst().orElse("new " + name + "()");
    }

    public List<Edit> edits(Edit... others) {
        List<Edit> edits = new ArrayList<>(List.of(others));
        imports.forEach(name -> edits.add(importOf(name)));
        edits.add(neighbour.append(code.toString()));
        return edits;
    }

    public String imported(Class<?> type) {
        return imported(type.getName());
    }

    private String imported(String type) {
        String name = type.replaceFirst(".*\\.", "");
        String owner = type.replaceFirst("\\.?[^.]*$", "");
        boolean isInScope = owner.equals("java.lang") || owner.equals(String.valueOf(neighbour.unit().getPackageName()))
                || Pattern.compile("(?<![.\\w])" + Pattern.quote(name) + "\\b|import " + Pattern.quote(type + ";"))
                        .matcher(Tokens.withoutComments(neighbour.source().toString())).find();
        if (!isInScope) {
            imports.add(type);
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
                .orElseGet(() -> file.child(lastOfTheHeader()).append("\n\n" + line));
    }

    private Tree lastOfTheHeader() {
        return Stream.<Tree>concat(Stream.of(neighbour.unit().getPackage()), neighbour.unit().getImports().stream())
                .reduce((earlier, later) -> later).orElseThrow();
    }
}
