package bridge.check.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Asks about the members of one of the solution's classes. */
final class Shape {

    private final TypeElement type;

    Shape(Node declaration) {
        this.type = (TypeElement) declaration.element();
    }

    boolean isIn(String... packages) {
        return List.of(packages).contains(type.getEnclosingElement().toString());
    }

    boolean hasMethodNamed(String name) {
        return methodsNamed(name).findAny().isPresent();
    }

    /** Looks for a signature such as {@code int generate()}, with its types fully qualified. */
    boolean hasMethod(String signature, Modifier... modifiers) {
        return methods()
                .filter(method -> method.getModifiers().containsAll(List.of(modifiers)))
                .map(Shape::signatureOf)
                .anyMatch(signature::equals);
    }

    static String signatureOf(ExecutableElement member) {
        return member.getReturnType() + " " + member.toString().replace("...", "[]");
    }

    boolean hasConstructorOf(String simpleTypeName) {
        return constructors().anyMatch(member -> typeNames(member.getParameters()).equals(List.of(simpleTypeName)));
    }

    /** The assignment fixes instance variables, so constants may be added. */
    boolean hasOnlyFieldsOf(String... simpleTypeNames) {
        List<VariableElement> fields = new ArrayList<>(ElementFilter.fieldsIn(type.getEnclosedElements()));
        fields.removeIf(field -> field.getModifiers().contains(Modifier.STATIC));
        return typeNames(fields).equals(List.of(simpleTypeNames));
    }

    boolean isInterface() {
        return type.getKind() == ElementKind.INTERFACE;
    }

    Stream<ExecutableElement> constructors() {
        return ElementFilter.constructorsIn(type.getEnclosedElements()).stream();
    }

    Stream<ExecutableElement> methodsNamed(String name) {
        return methods().filter(method -> method.getSimpleName().contentEquals(name));
    }

    Stream<ExecutableElement> methods() {
        return Symbols.withSupertypes(type.asType())
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream());
    }

    private static List<String> typeNames(List<? extends VariableElement> variables) {
        return variables.stream()
                .map(variable -> variable.asType().toString().replaceFirst(".*\\.", ""))
                .collect(Collectors.toList());
    }
}
