package bridge.check.checks.source;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** The exceptions that the source shows to come out of a try, as types that can stand together in one catch of it. */
final class ThrownTypes {
    /** Where the source shows none, it is the type for a bad value. */
    final List<TypeElement> types;
    final boolean areSeen;
    /** Where that code names Exception or Throwable itself, in what it throws or declares to. */
    final List<Node> broadNames;
    private final Node statement;

    ThrownTypes(Node statement, CompiledSource source) {
        Node block = statement.child(((TryTree) statement.tree()).getBlock());
        List<Node> reached = source.calls().reachedFrom(block).collect(Collectors.toList());
        this.statement = statement;
        this.broadNames = broadNamesIn(reached, source);
        Set<TypeElement> seen = seenIn(block, reached);
        this.areSeen = !seen.isEmpty() || !broadNames.isEmpty();
        if (seen.isEmpty() || !broadNames.isEmpty()) {
            seen.add(source.compilation.classNamed(IllegalArgumentException.class.getName()).orElseThrow());
        }
        this.types = widestOf(seen);
    }

    static boolean isA(TypeElement type, String name) {
        return Symbols.withSupertypes(type.asType()).anyMatch(each -> each.getQualifiedName().contentEquals(name));
    }

    /** One catch may not name both a type and its subtype. */
    static boolean standsBeside(TypeElement type, List<TypeElement> others) {
        return others.stream().noneMatch(other -> isA(type, other.toString()) || isA(other, type.toString()));
    }

    // A checked exception gets out of a method only by its throws clause. A type variable is no class.
    private Set<TypeElement> seenIn(Node block, List<Node> reached) {
        Stream<TypeMirror> unchecked = reached.stream().flatMap(ThrownTypes::thrownBy)
                .filter(type -> Symbols.isSubtype(type, RuntimeException.class));
        Stream<TypeMirror> direct = block.descendants().flatMap(ThrownTypes::thrownBy);
        return Stream.concat(unchecked, direct)
                .flatMap(type -> Symbols.withSupertypes(type).filter(this::canBeNamed).limit(1))
                .filter(type -> !NarrowerCatch.isBroad(type.asType())).collect(Collectors.toCollection(HashSet::new));
    }

    private static Stream<TypeMirror> thrownBy(Node use) {
        if (!(use.element() instanceof ExecutableElement)) {
            return Stream.empty();
        }
        TypeMirror owner = use.element().getEnclosingElement().asType();
        if (use.element().getKind() == ElementKind.CONSTRUCTOR && Symbols.isSubtype(owner, Throwable.class)
                && (use.is(Tree.Kind.NEW_CLASS) || use.is(Tree.Kind.MEMBER_REFERENCE))) {
            return Stream.of(owner);
        }
        return List.<TypeMirror>copyOf(((ExecutableElement) use.element()).getThrownTypes()).stream();
    }

    private boolean canBeNamed(TypeElement type) {
        boolean isBeside = Symbols.outwards(type).filter(PackageElement.class::isInstance)
                .anyMatch(owner -> owner.toString().equals(String.valueOf(statement.unit().getPackageName())));
        return Symbols.outwards(type).takeWhile(each -> !(each instanceof PackageElement))
                .allMatch(each -> each instanceof TypeElement && each.getSimpleName().length() > 0
                        && (each.getModifiers().contains(Modifier.PUBLIC)
                        || isBeside && !each.getModifiers().contains(Modifier.PRIVATE)));
    }

    private static List<TypeElement> widestOf(Set<TypeElement> all) {
        return all.stream()
                .filter(type -> all.stream().noneMatch(other -> !other.equals(type) && isA(type, other.toString())))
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

    // The variable of a catch changes with that catch.
    private static Stream<Node> typesOfThrownVariables(List<Node> reached, CompiledSource source) {
        Set<Element> thrown = reached.stream().filter(use -> use.parent().is(Tree.Kind.THROW)).map(Node::element)
                .collect(Collectors.toSet());
        return source.nodesOf(Tree.Kind.VARIABLE)
                .filter(variable -> thrown.contains(variable.element()) && !variable.parent().is(Tree.Kind.CATCH))
                .map(variable -> variable.child(((VariableTree) variable.tree()).getType()))
                .filter(type -> type.end() > 0);
    }
}
