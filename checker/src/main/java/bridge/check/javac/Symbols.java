package bridge.check.javac;

import bridge.check.finding.Location;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The classes that an analysed solution declares, and the places where it names something. */
public final class Symbols {

    private static final Set<Tree.Kind> NAMING =
            EnumSet.of(Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT, Tree.Kind.MEMBER_REFERENCE);

    private final List<Node> classes;
    private final List<Node> uses;
    private final List<Node> creations;

    Symbols(List<Node> nodes) {
        this.classes = resolved(nodes.stream().filter(node -> node.tree() instanceof ClassTree));
        this.uses = resolved(nodes.stream().filter(node -> NAMING.contains(node.tree().getKind())));
        this.creations = resolved(nodes.stream().filter(node -> node.is(Tree.Kind.NEW_CLASS)));
    }

    /** Returns each place that names something, or calls a constructor. */
    public Stream<Node> usesAndCreations() {
        return Stream.concat(uses.stream(), creations.stream());
    }

    public List<Node> classes() {
        return classes;
    }

    public List<Node> classesNamed(String simpleName) {
        return classes.stream()
                .filter(node -> node.element().getSimpleName().contentEquals(simpleName))
                .collect(Collectors.toList());
    }

    /** Returns each line with a use that matches, once. */
    public List<Location> linesWith(Predicate<Node> matching) {
        Map<String, Location> lines = new LinkedHashMap<>();
        uses.stream().filter(matching).map(Node::location)
                .forEach(location -> lines.putIfAbsent(location.file() + ":" + location.line(), location));
        return new ArrayList<>(lines.values());
    }

    /** Returns the element and all that hold it, from the inside out. */
    public static Stream<Element> outwards(Element element) {
        return Stream.iterate(element, Objects::nonNull, Element::getEnclosingElement);
    }

    /** Tells whether a use is a read of input, by the course's Console or otherwise. */
    public static boolean readsInput(Node use) {
        return readsSystemIn(use) || use.memberName().equals("camp.nextstep.edu.missionutils.Console.readLine");
    }

    public static boolean readsSystemIn(Node use) {
        return use.memberName().matches("java\\.lang\\.System\\.(in|console)|java\\.io\\.FileDescriptor\\.in");
    }

    public static boolean prints(Node use) {
        return use.memberName().startsWith("java.io.PrintStream.");
    }

    public static boolean isStatic(Element member) {
        return member.getModifiers().contains(Modifier.STATIC);
    }

    static boolean isUseOrCreation(Node node) {
        return (NAMING.contains(node.tree().getKind()) || node.is(Tree.Kind.NEW_CLASS)) && node.element() != null;
    }

    /** Tells whether it is an exception that the assignment names for a bad value. */
    public static boolean isRefusal(TypeMirror type) {
        return isSubtype(type, IllegalArgumentException.class) || isSubtype(type, IllegalStateException.class);
    }

    public static boolean isInJdk(Element element) {
        return outwards(element).anyMatch(owner -> owner instanceof ModuleElement
                && !((ModuleElement) owner).isUnnamed()
                || owner instanceof PackageElement && owner.toString().equals(Compilation.HIDDEN_PACKAGE));
    }

    /** Returns a class or interface and all that it extends or implements; nothing for any other type. */
    public static Stream<TypeElement> withSupertypes(TypeMirror type) {
        if (type == null || type.getKind() != TypeKind.DECLARED) {
            return Stream.empty();
        }
        TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
        Stream<TypeMirror> above = Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream());
        return Stream.concat(Stream.of(element), above.flatMap(Symbols::withSupertypes));
    }

    /** Goes by the simple name, so an implementation of an InputView interface is the InputView too. */
    public static boolean isA(TypeMirror type, String className) {
        return withSupertypes(type).anyMatch(element -> element.getSimpleName().contentEquals(className));
    }

    public static boolean isSubtype(TypeMirror type, Class<?> of) {
        return isSubtype(type, of.getName());
    }

    public static boolean isSubtype(TypeMirror type, String qualifiedName) {
        return withSupertypes(type).anyMatch(element -> element.getQualifiedName().contentEquals(qualifiedName));
    }

    public static boolean isInside(Node use, String className) {
        return use.outwards()
                .filter(outer -> outer.tree() instanceof ClassTree && outer.element() != null)
                .anyMatch(outer -> isA(outer.element().asType(), className));
    }

    private static List<Node> resolved(Stream<Node> nodes) {
        return nodes.filter(node -> node.element() != null).collect(Collectors.toList());
    }
}
