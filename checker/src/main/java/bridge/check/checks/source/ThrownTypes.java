package bridge.check.checks.source;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** The checked exceptions that come out of a try. No source shows the unchecked ones, since they are not declared. */
final class ThrownTypes {

    /** They can stand together in one catch. */
    final List<TypeElement> checked;
    /** Where that code names Exception or Throwable itself, in what it throws or declares to. */
    final List<Node> broadNames;

    ThrownTypes(Node statement, CompiledSource source) {
        Node block = statement.child(((TryTree) statement.tree()).getBlock());
        this.broadNames = broadNamesIn(source.calls().reachedFrom(block).collect(Collectors.toList()), source);
        this.checked = widestOf(block.descendants()
                .flatMap(use -> thrownBy(use).filter(type -> isChecked(type) && !isCaughtWithin(block, use, type)))
                .flatMap(type -> Symbols.withSupertypes(type).filter(each -> each.getSimpleName().length() > 0)
                        .limit(1))
                .filter(type -> !NarrowerCatch.isBroad(type.asType())).collect(Collectors.toSet()));
    }

    // A call's own type has the type variables filled in, as orElseThrow needs. A constructor has only its element's.
    private static Stream<TypeMirror> thrownBy(Node use) {
        if (use.is(Tree.Kind.THROW)) {
            return Stream.ofNullable(use.child(((ThrowTree) use.tree()).getExpression()).type());
        }
        return Stream.concat(Stream.ofNullable(use.type()), Stream.ofNullable(use.element()).map(Element::asType))
                .filter(called -> called instanceof ExecutableType && !use.is(Tree.Kind.METHOD))
                .flatMap(called -> ((ExecutableType) called).getThrownTypes().stream());
    }

    private static boolean isChecked(TypeMirror type) {
        return !Symbols.isSubtype(type, RuntimeException.class) && !Symbols.isSubtype(type, Error.class);
    }

    private static boolean isCaughtWithin(Node block, Node use, TypeMirror type) {
        return use.outwards().takeWhile(outer -> outer.tree() != block.tree())
                .filter(outer -> outer.parent().is(Tree.Kind.TRY) && !outer.is(Tree.Kind.CATCH))
                .flatMap(tried -> ((TryTree) tried.parent().tree()).getCatches().stream().map(tried.parent()::child))
                .flatMap(Node::caughtTypes).anyMatch(caught -> Symbols.isSubtype(type, String.valueOf(caught)));
    }

    private static List<TypeElement> widestOf(Set<TypeElement> all) {
        return all.stream().filter(type -> all.stream()
                        .noneMatch(other -> !other.equals(type) && Symbols.isSubtype(type.asType(), other.toString())))
                .collect(Collectors.toList());
    }

    private static List<Node> broadNamesIn(List<Node> reached, CompiledSource source) {
        Set<Element> called = reached.stream().map(Node::element).collect(Collectors.toSet());
        Stream<Node> made = reached.stream().filter(use -> use.is(Tree.Kind.NEW_CLASS))
                .map(use -> use.child(((NewClassTree) use.tree()).getIdentifier()));
        Stream<Node> declared = source.nodesOf(Tree.Kind.METHOD).filter(method -> called.contains(method.element()))
                .flatMap(method -> ((MethodTree) method.tree()).getThrows().stream().map(method::child));
        return Stream.of(made, declared, typesOfThrownVariables(reached, source)).flatMap(names -> names)
                .filter(name -> NarrowerCatch.isBroad(name.type())).collect(Collectors.toList());
    }

    // The variable of a catch changes with that catch. One whose type is inferred may have no tree for it.
    private static Stream<Node> typesOfThrownVariables(List<Node> reached, CompiledSource source) {
        Set<Element> thrown = reached.stream().filter(use -> use.parent().is(Tree.Kind.THROW)).map(Node::element)
                .collect(Collectors.toSet());
        return source.nodesOf(Tree.Kind.VARIABLE)
                .filter(variable -> thrown.contains(variable.element()) && !variable.parent().is(Tree.Kind.CATCH))
                .filter(variable -> ((VariableTree) variable.tree()).getType() != null)
                .map(variable -> variable.child(((VariableTree) variable.tree()).getType()))
                .filter(type -> type.end() > 0);
    }
}
